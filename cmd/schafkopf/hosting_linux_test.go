package main

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"
)

// hostingExample returns the manual's code block in that language.
func hostingExample(t *testing.T, language string) string {
	t.Helper()
	manual, err := os.ReadFile("../../docs/hosting.md")
	_, rest, found := strings.Cut(string(manual), "```"+language+"\n")
	if !found {
		t.Fatalf("no %s example: %v", language, err)
	}
	example, _, _ := strings.Cut(rest, "```")
	return example
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// nginxAround has logs as Debian sets them up, only more talkative.
const nginxAround = `daemon off; master_process off; pid nginx.pid; error_log error.log info;
events {}
http {
	access_log access.log;
	client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
	server { listen %s default_server; return 204; }
	%s
}`

// startNginx runs the manual's example before upstream. The client reaches it under any name.
func startNginx(t *testing.T, nginx, folder, upstream string) *http.Client {
	t.Helper()
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	must(t, err)
	ports := map[string]string{"80": fmt.Sprint("127.0.0.1:", freePort(t)), "443": fmt.Sprint("127.0.0.1:", freePort(t))}
	example := strings.NewReplacer(
		"listen 80", "listen "+ports["80"], "listen 443", "listen "+ports["443"], "http://127.0.0.1:8032", upstream,
		"/etc/letsencrypt/live/karten.example.org", folder,
	).Replace(hostingExample(t, "nginx"))
	for name, content := range map[string][]byte{
		"fullchain.pem": pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}),
		"privkey.pem":   pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}),
		"nginx.conf":    fmt.Appendf(nil, nginxAround, ports["80"], example),
	} {
		must(t, os.WriteFile(filepath.Join(folder, name), content, 0o600))
	}
	cmd := exec.CommandContext(t.Context(), nginx, "-p", folder, "-c", "nginx.conf", "-e", "error.log")
	cmd.Stderr = os.Stderr
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })
	for range 200 {
		if conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", ports["80"]); err == nil {
			_ = conn.Close()
			break
		}
		time.Sleep(50 * time.Millisecond)
	}
	roots := x509.NewCertPool()
	roots.AddCert(lender.Certificate())
	return &http.Client{Transport: &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: roots, ServerName: "example.com"},
		DialContext: func(ctx context.Context, network, addr string) (net.Conn, error) {
			_, port, _ := net.SplitHostPort(addr)
			return new(net.Dialer).DialContext(ctx, network, ports[port])
		},
	}}
}

func TestTheManualsNginxExample(t *testing.T) {
	nginx := os.Getenv("SCHAFKOPF_TEST_NGINX")
	if nginx == "" {
		t.Skip("SCHAFKOPF_TEST_NGINX does not name the nginx program")
	}
	const origin = "https://karten.example.org"
	upstream, kill := startServer(t, "--db", "games.db", "--trusted-proxy", "127.0.0.1")
	folder := t.TempDir()
	client := startNginx(t, nginx, folder, upstream)
	ask := func(method, url, body string, want int, reply any) (cookies []*http.Cookie) {
		t.Helper()
		request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
		must(t, err)
		resp, err := client.Do(request)
		must(t, err)
		defer resp.Body.Close()
		text, err := io.ReadAll(resp.Body)
		if err != nil || resp.StatusCode != want {
			t.Fatalf("%s %s: %s, %.200s, %v", method, url, resp.Status, text, err)
		}
		if reply != nil {
			must(t, json.Unmarshal(text, reply))
		}
		return resp.Cookies()
	}

	if cookies := ask("POST", origin+"/api/player", "{}", http.StatusOK, nil); len(cookies) != 1 || !cookies[0].Secure {
		t.Errorf("cookies: %v", cookies)
	}

	var seat struct{ Table, Token string }
	ask("POST", origin+"/api/tables", "{}", http.StatusOK, &seat)
	socket, _, err := websocket.Dial(t.Context(), origin+"/api/tables/"+seat.Table+"/socket", &websocket.DialOptions{ //nolint:bodyclose // the socket owns the body
		HTTPClient: client, Subprotocols: []string{"schafkopf", seat.Token}, HTTPHeader: http.Header{"Origin": {origin}},
	})
	must(t, err)
	defer func() { _ = socket.CloseNow() }()
	if _, view, err := socket.Read(t.Context()); err != nil || !json.Valid(view) {
		t.Fatalf("the socket sent %q, %v", view, err)
	}

	saved := filepath.Join(t.TempDir(), "deal.txt")
	_, err = runCommand(t, strings.Repeat("1\n", 200), "play", "--seed", "7", "--save", saved)
	must(t, err)
	deal, err := os.ReadFile(saved)
	must(t, err)
	var imported struct {
		Games []struct{ Game json.RawMessage }
	}
	upload := strings.Repeat(string(deal), 4<<20/len(deal)+1)
	ask("POST", origin+"/api/records", upload[:4<<20], http.StatusOK, &imported)
	if len(imported.Games) == 0 {
		t.Fatal("no game in the upload")
	}

	var kept struct{ Review string }
	ask("POST", origin+"/api/reviews", fmt.Sprintf(`{"game":%s}`, imported.Games[0].Game), http.StatusOK, &kept)
	grades, err := client.Get(origin + "/api/reviews/" + kept.Review + "/grades")
	must(t, err)
	defer grades.Body.Close()
	if lines, err := io.ReadAll(grades.Body); err != nil || grades.StatusCode != http.StatusOK || strings.Count(string(lines), "\n") < 2 {
		t.Fatalf("the grades are %s, %q, %v", grades.Status, lines, err)
	}
	direct, err := http.Get(upstream + "/api/reviews/" + kept.Review + "/grades")
	must(t, err)
	defer direct.Body.Close()
	if direct.Header.Get("X-Accel-Buffering") != "no" {
		t.Error("nginx is not told to pass each grade on as it comes")
	}

	kill()
	ask("GET", "http://karten.example.org/t/"+seat.Table, "", http.StatusBadGateway, nil)
	ask("GET", "http://other.example.org/harmless", "", http.StatusNoContent, nil)
	ask("GET", "http://other.example.org/last", "", http.StatusNoContent, nil)
	var logs []byte
	for _, name := range []string{"access.log", "error.log"} {
		log, err := os.ReadFile(filepath.Join(folder, name))
		must(t, err)
		logs = append(logs, log...)
	}
	if text := string(logs); !strings.Contains(text, "/harmless") || strings.Contains(text, seat.Table) || strings.Contains(text, kept.Review) {
		t.Errorf("the logs should name the other site's requests, and no secret:\n%s", text)
	}
}

// The folder is laid out as DynamicUser does it: a link to one that belongs to a user without a name.
func TestTheManualsRestoreLeavesAFileThatTheUnitCanOpen(t *testing.T) {
	if os.Getuid() != 0 {
		t.Skip("only root can run the server as another user")
	}
	const user = 61234
	root := t.TempDir()
	state, private, binary := filepath.Join(root, "state"), filepath.Join(root, "private"), filepath.Join(root, "schafkopf")
	self, err := os.ReadFile(program(t).Path)
	must(t, err)
	must(t, os.WriteFile(binary, self, 0o755))
	must(t, os.Chmod(filepath.Dir(root), 0o755))
	must(t, os.Mkdir(private, 0o755))
	must(t, os.Chown(private, user, user))
	must(t, os.Symlink(private, state))
	db := filepath.Join(state, "schafkopf.db")
	unit := func() (url string, kill func()) {
		cmd := program(t, "serve", "--addr", "127.0.0.1:0", "--db", db)
		cmd.Path, cmd.Dir, cmd.Stderr = binary, root, os.Stderr
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: user, Gid: user}}
		url, _, kill = start(t, cmd)
		return url, kill
	}
	openTable := func(url string) (path string, header http.Header) {
		var seat struct{ Table, Token string }
		status, reply := send(t, "POST", url+"/api/tables", "{}", nil)
		if status != http.StatusOK || json.Unmarshal([]byte(reply), &seat) != nil {
			t.Fatal(status, reply)
		}
		return "/api/tables/" + seat.Table, http.Header{"Authorization": {"Bearer " + seat.Token}}
	}

	url, kill := unit()
	before, token := openTable(url)
	if out, err := program(t, "backup", filepath.Join(root, "monday.db"), "--db", db).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	after, laterToken := openTable(url)
	kill()
	restore := exec.CommandContext(t.Context(), "sh", "-ec", "systemctl() { :; }\n"+strings.ReplaceAll(hostingExample(t, "sh"), "/var/lib/schafkopf", state))
	restore.Dir = root
	if out, err := restore.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}

	url, _ = unit()
	openTable(url)
	if status, reply := send(t, "GET", url+before, "", token); status != http.StatusOK {
		t.Errorf("the table in the backup: %d %s", status, reply)
	}
	if status, reply := send(t, "GET", url+after, "", laterToken); status != http.StatusNotFound {
		t.Errorf("the table opened after it: %d %s", status, reply)
	}
}

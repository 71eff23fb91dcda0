package main

import (
	"bufio"
	"database/sql"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const asProgram = "SCHAFKOPF_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

// program returns a command that runs this test binary as schafkopf, in an empty folder.
func program(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), self, args...)
	cmd.Dir, cmd.Env = t.TempDir(), append(os.Environ(), asProgram+"=1")
	return cmd
}

func startServer(t *testing.T, args ...string) (url string, kill func()) {
	t.Helper()
	url, _, kill = start(t, program(t, append([]string{"--addr", "127.0.0.1:0"}, args...)...))
	return url, kill
}

// start runs a server until it has printed its address; out has what it prints after that.
func start(t *testing.T, cmd *exec.Cmd) (url string, out *bufio.Reader, kill func()) {
	t.Helper()
	pipe, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	kill = func() { _, _ = cmd.Process.Kill(), cmd.Wait() }
	t.Cleanup(kill)
	out = bufio.NewReader(pipe)
	return nextURL(t, out), out, kill
}

func nextURL(t *testing.T, out *bufio.Reader) string {
	t.Helper()
	line, err := out.ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	_, address, found := strings.Cut(line, " at ")
	if !found {
		t.Fatalf("no address in %q", line)
	}
	return strings.TrimSpace(address)
}

func send(t *testing.T, method, url, body string, header http.Header) (status int, reply string) {
	t.Helper()
	req, _ := http.NewRequest(method, url, strings.NewReader(body))
	req.Header = header
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	text, _ := io.ReadAll(resp.Body)
	return resp.StatusCode, string(text)
}

func bearer(token string) http.Header { return http.Header{"Authorization": {"Bearer " + token}} }

func fetch(t *testing.T, method, url, token, body string) string {
	t.Helper()
	status, reply := send(t, method, url, body, bearer(token))
	if status != http.StatusOK {
		t.Fatalf("%s %s: %d %s", method, url, status, reply)
	}
	return reply
}

func TestAKilledServerResumesTheDeal(t *testing.T) {
	db := filepath.Join(t.TempDir(), "a folder?", "games #1.db")
	url, kill := startServer(t, "--db", db)
	var host struct{ Table, Token string }
	if err := json.Unmarshal([]byte(fetch(t, "POST", url+"/api/tables", "", `{"bots":3,"pace":10000}`)), &host); err != nil {
		t.Fatal(err)
	}
	acknowledged := fetch(t, "POST", url+"/api/tables/"+host.Table+"/actions", host.Token, `{"seq":1,"call":"rufspiel"}`)
	kill()
	url, _ = startServer(t, "--db", db)
	if resumed := fetch(t, "GET", url+"/api/tables/"+host.Table, host.Token, ""); resumed != acknowledged {
		t.Errorf("acknowledged %s\nresumed %s", acknowledged, resumed)
	}
}

func TestADatabaseNamedMemoryIsAFile(t *testing.T) {
	url, _ := startServer(t, "--db", ":memory:")
	var host struct{ Table, Token string }
	if err := json.Unmarshal([]byte(fetch(t, "POST", url+"/api/tables", "", `{}`)), &host); err != nil {
		t.Fatal(err)
	}
	if view := fetch(t, "GET", url+"/api/tables/"+host.Table, host.Token, ""); !strings.Contains(view, "waiting") {
		t.Errorf("the new table is %s", view)
	}
}

func databaseOfANewerVersion(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "newer.db")
	_, kill := startServer(t, "--db", path)
	kill()
	db, err := sql.Open("sqlite", path)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestStartFailuresSayWhatToDo(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	notAFolder := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(notAFolder, []byte("not a database, but long enough to be read as one"), 0o600); err != nil {
		t.Fatal(err)
	}
	newer := databaseOfANewerVersion(t)
	for _, c := range []struct{ addr, db, advice string }{
		{"9000", "x.db", "HOST:PORT"},
		{"127.0.0.1:0", newer, "Update Schafkopf"},
		{busy.Addr().String(), "x.db", "--addr"},
		{"127.0.0.1:0", filepath.Join(notAFolder, "x.db"), "--db"},
		{"127.0.0.1:0", notAFolder, "--db"},
	} {
		if out, err := program(t, "serve", "--addr", c.addr, "--db", c.db).CombinedOutput(); err == nil || !strings.Contains(string(out), c.advice) {
			t.Errorf("%+v: %v, %s", c, err, out)
		}
	}
}

package sauspiel

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

func classes(n *html.Node) []string { return strings.Fields(attribute(n, "class")) }

// find returns the elements below root that have a tag, or a class after a dot.
func find(root *html.Node, selector string) (found []*html.Node) {
	class, byClass := strings.CutPrefix(selector, ".")
	for n := range root.Descendants() {
		if n.Type == html.ElementNode && (n.Data == selector || byClass && slices.Contains(classes(n), class)) {
			found = append(found, n)
		}
	}
	return found
}

func textOf(root *html.Node) string {
	var fields []string
	for n := range root.Descendants() {
		if n.Type == html.TextNode {
			fields = append(fields, strings.Fields(n.Data)...)
		}
	}
	return strings.Join(fields, " ")
}

// player returns the first name that is linked below root.
func player(root *html.Node) string {
	for n := range root.Descendants() {
		if name := attribute(n, "data-username"); name != "" {
			return strings.Join(strings.Fields(name), " ")
		}
	}
	return ""
}

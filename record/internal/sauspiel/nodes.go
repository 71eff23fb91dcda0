package sauspiel

import (
	"iter"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"schafkopf/internal/text/finding"
)

// A game's page has about 1,500 nodes, 20 deep. The bounds keep every search of the tree cheap.
const (
	maxNodes = 30_000
	maxDepth = 128
	maxText  = 400
)

// node is an element, or a text if it has no tag.
type node struct {
	tag, class, user, text string
	parent, next, first    *node
	last                   *node
}

var (
	voidTags = strings.Fields("area base br col embed hr img input link meta param source track wbr")
	// closes lists the open elements whose end tag may be left out before a tag.
	closes = map[string][]string{
		"td": {"td", "th"}, "th": {"td", "th"}, "tr": {"td", "th", "tr"}, "p": {"p"}, "li": {"li"}, "option": {"option"},
	}
)

// parseTree nests the elements as they are written. Unlike html.Parse it
// repairs nothing, since repairs can multiply the elements.
func parseTree(text string) (*node, error) {
	open := []*node{{}}
	tokens := html.NewTokenizer(strings.NewReader(text))
	for count := 0; count < maxNodes && len(open) < maxDepth; {
		switch kind := tokens.Next(); kind {
		case html.ErrorToken: // A string fails only by ending.
			return open[0], nil
		case html.TextToken:
			if text := squeeze(string(tokens.Text())); text != "" {
				open[len(open)-1].add(&node{text: text})
				count++
			}
		case html.StartTagToken, html.SelfClosingTagToken:
			n := element(tokens)
			for implied := closes[n.tag]; slices.Contains(implied, open[len(open)-1].tag); {
				open = open[:len(open)-1]
			}
			open[len(open)-1].add(n)
			count++
			if kind == html.StartTagToken && !slices.Contains(voidTags, n.tag) {
				open = append(open, n)
			}
		case html.EndTagToken:
			tag, _ := tokens.TagName()
			for i := len(open) - 1; i > 0; i-- {
				if open[i].tag == string(tag) {
					open = open[:i]
					break
				}
			}
		}
	}
	return nil, finding.New("not_a_game_page", "this web page has too many elements to be a game's page")
}

func element(tokens *html.Tokenizer) *node {
	tag, more := tokens.TagName()
	n := &node{tag: string(tag)}
	for more {
		var key, value []byte
		switch key, value, more = tokens.TagAttr(); string(key) {
		case "class":
			n.class = squeeze(string(value))
		case "data-username":
			n.user = squeeze(string(value))
		}
	}
	return n
}

// squeeze returns the first words of a text, with single spaces between.
func squeeze(text string) string {
	text = strings.TrimSpace(text)
	return strings.Join(strings.Fields(text[:min(len(text), maxText)]), " ")
}

func (n *node) add(child *node) {
	if n.last == nil {
		n.first = child
	} else {
		n.last.next = child
	}
	n.last, child.parent = child, n
}

func (n *node) descendants() iter.Seq[*node] {
	return func(yield func(*node) bool) { n.walk(yield) }
}

func (n *node) walk(yield func(*node) bool) bool {
	for child := n.first; child != nil; child = child.next {
		if !yield(child) || !child.walk(yield) {
			return false
		}
	}
	return true
}

func classes(n *node) []string { return strings.Fields(n.class) }

// find returns the elements below root that have a tag, or a class after a dot.
func find(root *node, selector string) (found []*node) {
	class, byClass := strings.CutPrefix(selector, ".")
	for n := range root.descendants() {
		if n.tag == selector || byClass && strings.Contains(n.class, class) && slices.Contains(classes(n), class) {
			found = append(found, n)
		}
	}
	return found
}

// textOf returns the start of the text below root.
func textOf(root *node) string {
	var text []byte
	for n := range root.descendants() {
		if n.text != "" {
			text = append(append(text, ' '), n.text...)
		}
		if len(text) > maxText {
			break
		}
	}
	return strings.TrimSpace(string(text))
}

// player returns the first name that is linked below root.
func player(root *node) string {
	for n := range root.descendants() {
		if n.user != "" {
			return n.user
		}
	}
	return ""
}

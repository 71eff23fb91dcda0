// Package record takes games in and out. It writes and reads a short text
// notation that people can type and paste into a chat, and imports the formats
// of other programs. docs/records.md describes the notation.
package record

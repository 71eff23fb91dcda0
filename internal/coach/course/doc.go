// Package course checks the page's second course, "Beyond the rules". Its tests measure each rule of thumb that the
// lessons teach, and hold each exercise of web/src/learn/exercises.json against the expert or the rules.
package course

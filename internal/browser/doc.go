// Package browser runs the application in a page's worker, over the browser's database. The worker's side of it is web/src/core.
package browser

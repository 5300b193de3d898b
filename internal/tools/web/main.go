// Command web writes the game as a static site, and can serve it on this computer.
package main

import (
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"

	"unseen/internal/tools/internal/build"
)

func main() {
	dir := flag.String("o", "dist/web", "the `folder` to write the site into")
	serve := flag.Bool("serve", false, "then serve it on loopback")
	port := flag.Int("port", 8080, "the port for -serve; a browser keeps saves apart by port")
	var quests []string
	flag.Func("quest", "a quest's `folder`, map or zip to put on the site; may be repeated", func(path string) error {
		quests = append(quests, path)
		return nil
	})
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	err := write(*dir, quests)
	if err == nil && *serve {
		err = serveOnLoopback(*dir, *port)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

func write(dir string, paths []string) error {
	quests, err := build.PackQuests(paths)
	if err != nil {
		return err
	}
	version := build.Version()
	site, err := build.Site(version)
	if err == nil {
		site, err = site.WithQuests(version, quests)
	}
	if err != nil {
		return err
	}
	if err := site.WriteTo(dir); err != nil {
		return err
	}
	fmt.Printf("Wrote %s: %.2f MB gzipped\n", dir, float64(site.Gzipped())/1e6)
	for _, q := range quests {
		for _, warning := range q.Warnings {
			fmt.Fprintf(os.Stderr, "Warning: %s: %s\n", q.Title, warning)
		}
		fmt.Printf("%s is at ?quest=%s\n", q.Title, q.Path)
	}
	return nil
}

func serveOnLoopback(dir string, port int) error {
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port))
	if err != nil {
		return fmt.Errorf("%w; choose another with -port", err)
	}
	fmt.Printf("Serving http://%s/ until interrupted\n", listener.Addr())
	server := http.Server{Handler: http.FileServer(http.Dir(dir)), ReadHeaderTimeout: time.Minute}
	return server.Serve(listener)
}

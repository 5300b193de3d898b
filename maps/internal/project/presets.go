package project

import "encoding/xml"

// A preset is a template whose properties are partly filled in.
type preset struct {
	name, sprite string
	properties   string // as elements
}

// presets are the templates for a plot, in place of those that its tiles would get.
var presets = []preset{
	{"trigger", "trigger", ""},
	{"story", "trigger", `<property name="say" value="The air is colder here."/>`},
	{"ambush", "trigger", `<property name="spawn" value="ambush"/>`},
	{"on-round", "trigger", `<property name="round" type="int" value="3"/><property name="when" value="round"/>`},
	{"on-alarm", "trigger", `<property name="when" value="alarm"/>`},
	{"on-opened", "trigger", unlinked("of") + `<property name="when" value="opened"/>`},
	{"on-wounded", "trigger", unlinked("of") + `<property name="when" value="wounded"/>`},
	{"on-fallen", "trigger", unlinked("of") + `<property name="when" value="fallen"/>`},
	{"on-done", "trigger", unlinked("of") + `<property name="when" value="done"/>`},
	{"lever", "lever", unlinked("open")},
	{"trap", "trap", ""},
	{"captive", "cage", `<property name="kind" value="priest"/>`},
	{"door-sealed", "door-sealed", ""},
	{"door-secret", "door-secret", ""},
	{"door-with-key", "door-sealed", `<property name="key" value="rusty-key"/>`},
	{"chest-with-key", "key", ""},
}

func unlinked(name string) string { return `<property name="` + name + `" type="object" value="0"/>` }

// guards are the templates for a skirmish, besides those of their tiles.
var guards = []preset{
	{"sentry", "goblin-archer", `<property name="facing" value="S"/>`},
	{"sleeper", "goblin", `<property name="asleep" type="bool" value="true"/>`},
	{"patroller", "orc", unlinked("patrol")},
}

// route is the template of a line for a patroller to walk: three squares east, and back.
const route = xml.Header + `<template>
 <object type="patrol">
  <polyline points="0,0 192,0"/>
 </object>
</template>
`

package main

import (
	"strings"

	"github.com/spf13/cobra"

	"schafkopf/game"
	"schafkopf/internal/rulefile"
)

type rulesFlag struct{ rules *game.Rules }

func (f rulesFlag) Type() string   { return "rules" }
func (f rulesFlag) String() string { return f.rules.Options().Preset }

func (f rulesFlag) Set(presetOrPath string) (err error) {
	*f.rules, err = rulefile.Load(presetOrPath)
	return err
}

func addRulesFlag(cmd *cobra.Command, rules *game.Rules, purpose string) {
	cmd.Flags().Var(rulesFlag{rules}, "rules", "`RULES` "+purpose+": "+strings.Join(game.Presets(), ", ")+" or a TOML file")
}

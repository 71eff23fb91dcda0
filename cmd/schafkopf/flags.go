package main

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"schafkopf/game"
	"schafkopf/internal/phrase"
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

type languageFlag struct{ language *phrase.Language }

func (f languageFlag) Type() string   { return "language" }
func (f languageFlag) String() string { return string(*f.language) }

func (f languageFlag) Set(name string) error {
	language, known := phrase.LanguageOf(name)
	if !known {
		return fmt.Errorf("choose from %v", phrase.Languages)
	}
	*f.language = language
	return nil
}

// addLanguageFlag takes the default from the locale.
func addLanguageFlag(cmd *cobra.Command, language *phrase.Language) {
	*language, _ = phrase.LanguageOf(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")))
	cmd.Flags().Var(languageFlag{language}, "language", "`LANGUAGE` of the text: en, de or nb")
}

package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"schafkopf/bot"
	"schafkopf/game"
	"schafkopf/internal/text"
	"schafkopf/internal/text/rulefile"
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
	complete(cmd, "rules", game.Presets(), cobra.ShellCompDirectiveDefault)
}

type languageFlag struct{ language *text.Language }

func (f languageFlag) Type() string   { return "language" }
func (f languageFlag) String() string { return string(*f.language) }

func (f languageFlag) Set(name string) error {
	language, known := text.LanguageOf(name)
	if !known {
		return fmt.Errorf("choose from %v", text.Languages())
	}
	*f.language = language
	return nil
}

// addLanguageFlag takes the default from the locale.
func addLanguageFlag(cmd *cobra.Command, language *text.Language) {
	*language, _ = text.LanguageOf(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")))
	var codes []string
	for _, l := range text.Languages() {
		codes = append(codes, string(l))
	}
	last := len(codes) - 1
	cmd.Flags().Var(languageFlag{language}, "language", "`LANGUAGE` of the text: "+strings.Join(codes[:last], ", ")+" or "+codes[last])
	complete(cmd, "language", text.Languages(), cobra.ShellCompDirectiveNoFileComp)
}

type levelFlag struct{ level *bot.Level }

func (f levelFlag) Type() string   { return "level" }
func (f levelFlag) String() string { return string(*f.level) }

func (f levelFlag) Set(name string) (err error) {
	*f.level, err = bot.ParseLevel(name)
	return err
}

func addLevelFlag(cmd *cobra.Command, level *bot.Level) {
	*level = bot.Club
	cmd.Flags().Var(levelFlag{level}, "level", "`LEVEL` of the bots: beginner, club or expert")
	complete(cmd, "level", bot.Levels(), cobra.ShellCompDirectiveNoFileComp)
}

const unlimited = math.MaxInt32

type countFlag struct {
	count       *int
	least, most int
}

func (f countFlag) Type() string   { return "int" }
func (f countFlag) String() string { return strconv.Itoa(*f.count) }

func (f countFlag) Set(value string) (err error) {
	if *f.count, err = strconv.Atoi(value); err == nil && *f.count >= f.least && *f.count <= f.most {
		return nil
	} else if f.most == unlimited {
		return fmt.Errorf("give a whole number, at least %d", f.least)
	}
	return fmt.Errorf("give a whole number from %d to %d", f.least, f.most)
}

func addCountFlag(cmd *cobra.Command, count *int, name string, initial, least, most int, usage string) {
	*count = initial
	cmd.Flags().Var(countFlag{count, least, most}, name, usage)
}

type seedFlag struct{ seed *uint64 }

func (f seedFlag) Type() string   { return "uint" }
func (f seedFlag) String() string { return strconv.FormatUint(*f.seed, 10) }

func (f seedFlag) Set(value string) (err error) {
	if *f.seed, err = strconv.ParseUint(value, 10, 64); err != nil {
		return errors.New("give a whole number of up to 19 digits")
	}
	return nil
}

func addSeedFlag(cmd *cobra.Command, seed *uint64, initial uint64, repeats string) {
	*seed = initial
	cmd.Flags().Var(seedFlag{seed}, "seed", "the same `N` repeats "+repeats)
}

type moveTimeFlag struct{ limit *time.Duration }

func (f moveTimeFlag) Type() string   { return "duration" }
func (f moveTimeFlag) String() string { return f.limit.String() }

func (f moveTimeFlag) Set(value string) (err error) {
	if *f.limit, err = time.ParseDuration(value); err != nil || *f.limit < 0 {
		return errors.New("give a time such as 50ms or 2s")
	}
	return nil
}

func addMoveTimeFlag(cmd *cobra.Command, limit *time.Duration, initial time.Duration) {
	*limit = initial
	cmd.Flags().Var(moveTimeFlag{limit}, "movetime", "the expert's `TIME` for a move; 0 is a fixed amount of work")
}

// someFiles is the check of a command that reads games.
func someFiles(cmd *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		return fmt.Errorf("name a file to %s, or %s for standard input", cmd.Name(), stdinPath)
	}
	return nil
}

func complete[Word ~string](cmd *cobra.Command, flag string, words []Word, also cobra.ShellCompDirective) {
	var choices []cobra.Completion
	for _, word := range words {
		choices = append(choices, string(word))
	}
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, also)))
}

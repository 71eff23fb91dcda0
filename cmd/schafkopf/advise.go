package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"schafkopf/game"
	"schafkopf/internal/coach/advice"
	"schafkopf/internal/text"
	"schafkopf/internal/text/finding"
	"schafkopf/internal/text/words"
)

// adviser holds the flags of "advise".
type adviser struct {
	cmd           *cobra.Command
	rules         game.Rules
	player, after int
	seed          uint64
	language      text.Language
	asJSON        bool
}

func adviseCommand() *cobra.Command {
	a := &adviser{}
	a.cmd = &cobra.Command{
		Use:   "advise HAND | FILE...",
		Short: "Rank the options of a hand, or of a game with one known hand",
		Long: `Ranks every option with its chance of winning and its expected payout, on what
one player knows. Give his cards, to ask about the first bid, or a game as far
as it has come. It reads what "import" reads, and "-" is standard input.`,
		Example: `  schafkopf advise "EO SU HA H7 EA G7 SA S8"
  schafkopf advise --seat 4 --rules classic eo su ha h7 ea g7 sa s8
  printf 'Hand 2: EO SU HA H7 EA G7 SA S8\nContract: Wenz by 1\nTrick 1: EU' | schafkopf advise -`,
		Args: func(_ *cobra.Command, args []string) error {
			if strings.TrimSpace(strings.Join(args, "")) == "" {
				return errors.New(`give a hand such as "EO SU HA H7 EA G7 SA S8", a file, or - for standard input`)
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if typed, ok := typedPosition(cmd, args); ok {
				return a.adviseTyped(typed)
			}
			return forEachGame(cmd, args, "advised on", func(out io.Writer, r game.Record) error { return a.advise(out, r, false) })
		},
	}
	addCountFlag(a.cmd, &a.player, "seat", 1, 1, 4, "whose hand it is: `N` is 1 for forehand to 4 for the dealer")
	addRulesFlag(a.cmd, &a.rules, "of a hand, or in place of a game's own")
	addCountFlag(a.cmd, &a.after, "after", 0, 0, unlimited, "ask about the position after `N` cards")
	addSeedFlag(a.cmd, &a.seed, 0, "the answer")
	addLanguageFlag(a.cmd, &a.language)
	a.cmd.Flags().BoolVar(&a.asJSON, "json", false, "print one line of JSON a game")
	return a.cmd
}

// typedPosition returns the arguments unless they name files, or the bare hand that is all of the one file named.
func typedPosition(cmd *cobra.Command, args []string) (string, bool) {
	exists := func(path string) bool {
		_, err := os.Stat(path)
		return path == stdinPath || err == nil
	}
	if !slices.ContainsFunc(args, exists) {
		typed := strings.Join(args, " ")
		return typed, strings.ContainsAny(typed, " ,;\t\n{") || words.Meanings(typed) != 0
	} else if len(args) > 1 {
		return "", false
	}
	const enough = 1024
	var head []byte
	// What fails to be read here fails again, and is reported, when it is read as games.
	if args[0] == stdinPath {
		in := bufio.NewReader(cmd.InOrStdin())
		cmd.SetIn(in)
		head, _ = in.Peek(1)
		if string(head) != "{" {
			head, _ = in.Peek(enough)
		}
	} else if info, err := os.Stat(args[0]); err == nil && info.Mode().IsRegular() && info.Size() < enough {
		head, _ = os.ReadFile(args[0])
	}
	return string(head), len(head) > 0 && advice.IsBareHand(string(head))
}

func (a *adviser) adviseTyped(typed string) error {
	r, warnings, err := advice.Read(typed, a.rules, a.player-1)
	for _, warning := range warnings {
		fmt.Fprintln(a.cmd.ErrOrStderr(), terminalSafe(a.worded(finding.Of(warning))))
	}
	if err == nil {
		err = a.advise(a.cmd.OutOrStdout(), r, advice.IsBareHand(typed))
	}
	if _, refused := errors.AsType[*game.Error](err); refused {
		return errors.New(a.worded(finding.InGame(err, r)))
	}
	return err
}

// worded prefers the message for English, since it is the most exact.
func (a *adviser) worded(f *finding.Finding) string {
	if a.language == "en" {
		return f.Error()
	}
	return f.Text(0).In(a.language)
}

// advise takes it that those before a bare hand have passed.
func (a *adviser) advise(out io.Writer, r game.Record, bare bool) error {
	given, names := a.cmd.Flags().Changed, seatNames(r.Names, a.language)
	if given("rules") {
		r.Rules = a.rules
	}
	if given("after") {
		g, err := positionOf(r, &a.after)
		if err != nil {
			return err
		}
		r = g.Record()
	}
	seat := advice.SeatOf(r)
	if given("seat") {
		seat = a.player - 1
	}
	k, err := advice.KnownTo(r, seat)
	if err != nil {
		return err
	}
	k.PassUntilAsked(bare)
	// A typed game that ends with the first card seldom means to ask about Kontra alone.
	for more := true; more; k, more = k.AfterPass() {
		v := k.View()
		options, err := advice.Rank(a.cmd.Context(), v, advice.Settings{Seed: a.seed, ByContract: !a.asJSON, Reasons: true})
		if err != nil {
			return err
		}
		if a.asJSON {
			return json.NewEncoder(out).Encode(map[string]any{"seat": seat, "phase": v.Phase(), "options": options})
		}
		if err := writeAdvice(out, v, names, options, a.language); err != nil {
			return err
		}
	}
	return nil
}

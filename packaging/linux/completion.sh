# shellcheck shell=bash
# Bash completion for throng. It reads the program's own help, so it always fits the program.
_throng() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} help words
    if ((COMP_CWORD == 1)); then
        words="--help --version $("$1" --help | sed -n '/^Subcommands/,$s/^  \([a-z]\+\) .*/\1/p')"
    else
        help=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null)
        if [[ $word == -* ]]; then
            words=$(grep -oE '^  (-[a-z],)?--[a-z-]+' <<<"$help" | sed 's/.*--/--/')
        elif [[ $before == --* ]]; then
            words=$(grep -F -- "  $before " <<<"$help" | sed -n 's/.*{\(.*\)}.*/\1/p' | tr , ' ')
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words:-}" -- "$word")
}
complete -o default -F _throng throng

# shellcheck shell=bash
# Completion of jeux for bash. The program itself says what may come next.

_jeux() {
  local line=${COMP_LINE:0:COMP_POINT} word
  # Bash replaces only what follows the last = or : of a word.
  local typed=${line##*[[:space:]]}
  local kept=${typed%"$2"}
  COMPREPLY=()
  while IFS=$'\t' read -r word _; do
    case $word in
      :files) compopt -o default ;;
      :folders) compopt -o dirnames ;;
      *) COMPREPLY+=("${word#"$kept"}") ;;
    esac
  done < <("${1/#\~/$HOME}" complete --line "$line" 2>/dev/null)
}

complete -F _jeux jeux

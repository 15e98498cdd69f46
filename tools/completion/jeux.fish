# Completion of jeux for fish. The program itself says what may come next.

function __jeux_offer
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l typed (commandline --current-token --cut-at-cursor)
    type --query $words[1]; and $words[1] complete --line "$words $typed" 2>/dev/null
end

complete --command jeux --no-files --arguments '(__jeux_offer | string match --invert ":*")'
complete --command jeux --force-files --condition '__jeux_offer | string match --quiet ":*"'

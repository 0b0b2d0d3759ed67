### Words that others supply in English. In English they are shown as they come, and these say what to translate.

## The operating system. $kind is the name of one of Rust's `io::ErrorKind`s, and $words the system's own.

system-says = { $kind ->
   *[other] { $words }
}

## clap's part of --help

heading-usage = Usage:
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
about-help = Print this message or the help of the given subcommand
option-help = Print help
option-version = Print version
default-value = [default: { $value }]
possible-values = [possible values: { $values }]

## clap's usage errors

usage-no-value = `{ $argument }` needs a value.
usage-bad-value = `{ $value }` is not a value for `{ $argument }`.
usage-unwanted-value = `{ $argument }` takes no value, but got `{ $value }`.
usage-unknown-argument = the argument `{ $argument }` is not expected here.
usage-missing-argument = `{ $argument }` is missing.
usage-unknown-subcommand = there is no subcommand `{ $name }`.
usage-repeated = `{ $argument }` can be given only once.
usage-conflict = `{ $argument }` cannot be used with `{ $other }`.
usage-not-text = an argument is not UTF-8 text.
usage-unreadable = these arguments cannot be read.
usage-see-help = `--help` says more.
usage-other-problem = For any other problem, `marbles watch SOURCE INPUT` steps through your program.

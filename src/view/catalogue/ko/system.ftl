### Words that others supply in English.

## The operating system

system-says = { $kind ->
    [NotFound] 그런 파일이나 폴더가 없습니다
    [PermissionDenied] 권한이 없습니다
    [AlreadyExists] 같은 이름이 이미 있습니다
    [NotADirectory] 경로 중간에 폴더가 아닌 것이 있습니다
    [IsADirectory] 파일이 아니라 폴더입니다
    [ReadOnlyFilesystem] 읽기 전용 디스크입니다
    [StorageFull] 디스크에 남은 공간이 없습니다
    [QuotaExceeded] 쓸 수 있는 디스크 용량을 다 썼습니다
    [FileTooLarge] 파일이 너무 큽니다
    [InvalidFilename] 파일 이름이 너무 길거나 쓸 수 없는 글자가 들어 있습니다
    [FilesystemLoop] 링크가 돌고 돌아 자기 자신을 가리킵니다
    [ResourceBusy] 다른 프로그램이 쓰고 있습니다
    [ExecutableFileBusy] 다른 프로그램이 쓰고 있습니다
    [ArgumentListTooLong] 인자가 너무 깁니다
    [OutOfMemory] 메모리가 부족합니다
    [TimedOut] 기다리는 시간이 다 지났습니다
    [Unsupported] 여기서는 할 수 없는 일입니다
   *[other] 시스템 오류가 났습니다: { $words }
}

## clap's part of --help

heading-usage = 사용법:
heading-commands = 명령
heading-arguments = 인자
heading-options = 옵션
about-help = 이 도움말이나 하위 명령의 도움말을 보여 줍니다
option-help = 도움말을 보여 줍니다
option-version = 버전을 보여 줍니다
default-value = [기본값: { $value }]
possible-values = [가능한 값: { $values }]

## clap's usage errors

usage-no-value = `{ $argument }`에 값이 빠졌습니다.
usage-bad-value = `{ $value }`{ JOSA($value, "은") } `{ $argument }`에 쓸 수 없는 값입니다.
usage-unwanted-value = `{ $argument }`에는 값을 붙이지 않는데 `{ $value }`{ JOSA($value, "이") } 붙어 있습니다.
usage-unknown-argument = `{ $argument }`{ JOSA($argument, "은") } 여기에 쓸 수 없는 인자입니다.
usage-missing-argument = 꼭 필요한 인자가 빠졌습니다: `{ $argument }`.
usage-unknown-subcommand = `{ $name }`{ JOSA($name, "은") } 없는 하위 명령입니다.
usage-repeated = `{ $argument }`{ JOSA($argument, "은") } 한 번만 쓸 수 있습니다.
usage-conflict = `{ $argument }`{ JOSA($argument, "과") } `{ $other }`{ JOSA($other, "은") } 함께 쓸 수 없습니다.
usage-not-text = UTF-8 텍스트가 아닌 인자가 있습니다.
usage-unreadable = 인자를 읽을 수 없습니다.
usage-see-help = 자세한 설명은 `--help`로 보세요.
usage-other-problem = 다른 문제는 `marbles watch SOURCE INPUT`으로 코드를 한 단계씩 볼 수 있습니다.

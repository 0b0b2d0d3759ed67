### Stepping through a recording of any program.

## How the run went

watch-size = <b>{ $name }</b>: 꺼낸 상태는 { $pops }개입니다.
watch-size-of-several = <b>{ $name }</b>: 탐색 { $searches }회, 꺼낸 상태 { $pops }개입니다.
watch-cut = <b>{ $name }</b>: <warning>실행이 길어서 { $pops }단계까지만 기록했습니다.</warning>
watch-printed = 출력: <b>{ $output }</b>
watch-printed-nothing = 아무것도 출력하지 않았습니다.
watch-crashed-at = <bad>{ $line }번째 줄에서 런타임 에러가 났습니다:</bad> { $words }
watch-crashed = <bad>그 뒤에 런타임 에러가 났습니다:</bad> { $words }
watch-endless-at = <bad>제한 시간 안에 끝나지 않았습니다.</bad> 기록은 { $line }번째 줄에서 멈췄습니다.
watch-endless = <bad>제한 시간 안에 끝나지 않았습니다.</bad>
watch-cue = `step`, `back`, `substep`(한 줄씩), `list`, `continue`, `help watch`를 써 보세요.
watch-cue-at-the-end = 마지막 단계입니다. `back` 다음 `substep`으로 한 줄씩 볼 수 있습니다.
watch-cue-at-the-end-on-a-grid = 마지막 단계입니다. `moves`를 보거나, `back` 다음 `substep`을 써 보세요.
watch-cue-at-a-fault = `back`은 이전 단계로 갑니다. `print NAME`은 변수나 배열을 보여 줍니다.

## A pop

watch-pop-0 = <b>0단계:</b> 탐색을 시작하기 직전입니다.
watch-take = <b>{ $pop }단계:</b> <b>{ $queue }</b>에서 <b>{ $state }</b>{ JOSA($state, "을") } 꺼냅니다.
watch-search-begins = <warning>{ $search }번째 탐색 시작.</warning>
watch-puts = <good>{ $states }</good>{ JOSA($states, "을") } 넣습니다.
watch-puts-many = <good>상태 { $states }개</good>를 넣습니다.
watch-runs-another = 이 단계가 끝나기 전에 다른 탐색을 실행합니다.
watch-puts-nothing = 아무것도 넣지 않습니다.
watch-call = <b>{ $pop }단계:</b> 깊이 { $depth }에서 <b>{ $call }</b>{ JOSA($call, "을") } 호출합니다.
watch-returns = 더 호출하지 않고 돌아갑니다.
watch-front = 맨 앞
watch-back = 맨 뒤
watch-oldest = 먼저 넣음
watch-newest = 나중에 넣음
watch-first-call = 진행 중인 호출:
watch-last-call = (지금)
watch-tree = 상태 트리
watch-legend-members = <faint>* 표시는 { $table }에 들어 있다는 뜻입니다.</faint>
watch-legend-flags = <faint>T는 { $table }에서 참이라는 뜻입니다.</faint>
watch-legend-blank = <faint>점은 { $table }의 { $value }입니다.</faint>
watch-legend-walls = <faint># 표시는 { $table }의 { $value }입니다.</faint>

## A line

watch-line = <b>{ $pop }단계, { $line }번째 줄.</b>
watch-test = 조건은 { watch-outcome }입니다.
watch-test-decided = 조건은 { watch-outcome }입니다. 마지막으로 검사한 부분: <b>{ $part }</b>
watch-last-part = { $line }번째 줄은 <b>{ $part }</b>에서 { $count }회 { watch-outcome }으로 끝났습니다.
watch-crashed-here = <bad>에러</bad>
watch-now = 이제 { $values }입니다.
watch-after-the-pop = <faint>끝난 뒤:</faint>
watch-takes = <b>{ $state }</b>{ JOSA($state, "을") } 꺼냅니다.
watch-sets = <b>{ $entry }</b>에 <b>{ $value }</b>{ JOSA($value, "을") } 적습니다.
watch-adds = <b>{ $table }</b>에 <b>{ $member }</b>{ JOSA($member, "을") } 넣습니다.
watch-removes = <b>{ $table }</b>에서 <b>{ $member }</b>{ JOSA($member, "을") } 뺍니다.
watch-outcome = { $outcome ->
    [yes] <good>참</good>
   *[no] <warning>거짓</warning>
}
watch-outcomes = <good>참</good> { $yes }, <warning>거짓</warning> { $no }
watch-listing = <b>{ $name }</b>입니다. { $pop }단계에서 각 조건이 어땠는지 함께 적었습니다.

## Looking

watch-after = { $pop }단계의 모습:
watch-nothing-waits = { $pop }단계에서 기다리는 상태가 없습니다.
watch-queue = { $pop }단계에서 <b>{ $queue }</b>에 상태가 { $states }개 있습니다. 맨 앞부터:
watch-reordered = { $pop }단계에서 <b>{ $queue }</b>에 상태가 { $states }개 있습니다. 넣은 순서대로:
watch-open-calls = <b>{ $queue }</b> 호출 { $calls }개가 아직 끝나지 않았습니다. 첫 호출부터:
watch-entries = { $pop }단계에서 <b>{ $table }</b>에 { $count }개가 들어 있습니다:
watch-first-entries = { $pop }단계에서 <b>{ $table }</b>의 항목은 { $length }개입니다. 그중 처음 { $count }개:
watch-entries-written = { $pop }단계까지 <b>{ $table }</b>의 항목 { $count }개에 값을 적었습니다:
watch-no-table = 이 상태들이 가리키는 자리에 값을 적는 배열은 보지 못했습니다.
watch-another-table = 이 탐색은 <b>{ $table }</b>에도 값을 적습니다. `print { $table }` 명령으로 보세요.
watch-value = { $name } = <b>{ $value }</b>
watch-no-entry = { $name } 항목은 보지 못했습니다.
watch-print-takes = `print`에는 이름을 하나만 씁니다. 인덱스는 `print dist[r][2]`처럼 수나 변수여야 합니다.
watch-length = 그 배열의 길이는 { $length }입니다.
watch-path = <b>{ $state }</b>의 깊이는 { $depth }입니다: { $path }
watch-put-by = { $parent }{ JOSA($parent, "을") } 꺼낸 뒤 { $line }번째 줄에서 { $state }{ JOSA($state, "을") } 넣습니다(`goto { $pop }`).
watch-put-as-a-start = { $line }번째 줄에서 { $state }{ JOSA($state, "을") } 시작 상태로 넣습니다.
watch-put-unseen = { $state }{ JOSA($state, "을") } 어디서 넣었는지는 보지 못했습니다.
watch-called-at = { $line }번째 줄에서 { $state }{ JOSA($state, "로") } 호출합니다(`goto { $pop }`).
watch-taken-at = 꺼내는 단계는 `goto { $pop }`입니다.
watch-never-taken = 이 탐색에서는 끝내 꺼내지 않습니다.
watch-put-so-often = 모두 { $count }회 넣습니다.
watch-never-put = 이 탐색은 <b>{ $state }</b>{ JOSA($state, "을") } 한 번도 넣지 않습니다.
watch-no-such-form = { $typed }{ JOSA($typed, "은") } 이 탐색의 상태와 모양이 다릅니다. 첫 상태는 <b>{ $state }</b>입니다.
watch-in-another-search = 다른 탐색이 이 상태를 꺼냅니다. 그 단계는 `goto { $pop }` 명령으로 보세요.
watch-its-number = { $line }번째 줄에서 <b>{ $entry }</b>에 <b>{ $value }</b>{ JOSA($value, "을") } 적습니다.
watch-taken-beside = 가까운 { $state }{ JOSA($state, "은") } 꺼냅니다. `goto { $pop }; list` 명령으로 그때의 조건을 보세요.
watch-nothing-near = 탐색이 어디서 멈추는지 보려면 탐색이 닿은 칸의 바로 옆을 물어보세요.
watch-input = 입력:
watch-output = 출력:
watch-errors = 오류 출력:
watch-no-breakpoints = 중단점이 없습니다.
    .hint = `break 2,3`, `break depth 3`, `break line 15`, `break queue 10`처럼 걸어 보세요.
watch-breakpoints =
    .hint = `continue`는 조건에 맞는 단계 뒤에 멈춥니다.
no-pop-fits = 이 기록에는 <b>{ $condition }</b>에 맞는 단계가 없어서 중단점을 걸지 않았습니다. 조건에는 큐에 보이는 대로 쓴 상태나 `depth 3`, `line 15`, `queue 10` 같은 것을 씁니다.

## Notes and moves

watch-note-label = <warning>참고:</warning>
watch-marked-late = <b>서로 다른 상태는 { $different }개인데 { $pops }회 꺼냈습니다.</b> { $line }번째 줄이 꺼낼 때에야 방문 처리를 하고,
    { $state }{ JOSA($state, "을") } 다시 탐색했습니다.
watch-of-one-search = 이 수는 그 탐색 하나만 센 것입니다.
watch-start-unmarked = 시작 상태 { $state }{ JOSA($state, "을") } <b>{ $table }</b>에 방문 처리하지 않았습니다. { $line }번째 줄에서 다시 넣었습니다.
watch-stack-order = { $line }번째 줄은 스택처럼 가장 나중에 넣은 상태를 꺼냅니다. 큐라면 { $pop }단계에서 먼저 넣은 { states }부터 꺼냅니다.
watch-shared-rows = { $line }번째 줄에서 <b>{ $table }</b>의 모든 행이 같은 배열 하나가 되어, 한 행에 적으면 모든 행이 바뀝니다.
watch-outside-table = { $is_negative ->
    [yes] { $line }번째 줄이 음수 인덱스인 <b>{ $entry }</b>에 값을 적습니다.
   *[no] { $line }번째 줄이 배열 범위 밖인 <b>{ $entry }</b>에 값을 적습니다.
}
watch-stale-queue = { $line }번째 줄에서 새 시작 상태를 넣을 때 <b>{ $queue }</b>에 이전 탐색의 상태 { $states }개가 남아 있었습니다.
watch-go-to-the-note = 버그가 아닐 수도 있습니다. 그 줄은 `list { $line }`, 그 단계는 `goto { $pop }` 명령으로 보세요.
watch-more-notes = 나머지 { $count }개는 `notes`로 보세요.
watch-no-notes = 이번 실행에는 참고할 점이 없습니다. 그렇다고 코드가 맞다는 뜻은 아닙니다.
watch-notes-are-facts = 참고는 이번 실행에서 본 사실이며 버그일 때가 많습니다. 맞는 코드에도 나올 수 있습니다.
watch-moves = 꺼낸 상태에서 넣은 상태로 가는 이동은 모두 <b>{ $count }</b>가지였습니다.
watch-moves-key = 가운데가 꺼낸 상태입니다. 숫자는 행과 열이 그만큼 떨어진 상태를 넣은 횟수입니다.
watch-no-moves = 이 탐색에서는 격자의 한 칸에서 다른 칸으로 가는 이동을 보지 못했습니다.
watch-times = { $count }회

## Refusals

nothing-watched = 코드를 지켜보는 중에만 쓸 수 있습니다. `marbles watch solution.py input.txt`로 시작하세요.
needs-a-board = 구슬 보드에 쓰는 명령인데, 지금은 코드의 탐색을 보고 있습니다. 여기서 쓸 명령은 `help watch`로 보세요.
table-not-followed = 여기서는 `{ $name }`의 내용을 알 수 없습니다. marbles는 배열 안의 리스트가 늘거나 주는 것과, 배열이 너무 자주 통째로 바뀌는 것은 따라가지 않습니다.
no-such-variable = 여기서는 `{ $name }`{ JOSA($name, "을") } 보지 못했습니다. 본 변수와 배열: { $known }.
lines-not-kept = 실행이 길면 앞쪽 단계의 줄만 기록합니다. 여기서는 `step`을 쓰거나 더 작은 입력으로 실행하세요.
no-such-line = 코드의 마지막 줄은 { $last }번째 줄입니다.
script-of-a-program = 저장한 스크립트에는 내 코드의 탐색을 담을 수 없습니다. 셸에서 `marbles watch solution.py input.txt --trace`를 실행하면 `load`로 열 수 있는 기록이 나옵니다.
damaged-no-event = 기록의 이 줄이 손상되었습니다. 코드를 다시 기록하세요.
damaged-newer-format = 더 새로운 marbles로 만든 기록입니다.
damaged-no-end = 기록이 마지막 줄 없이 여기서 끊겼습니다. 코드를 다시 기록하세요.
damaged-outside-a-search = 기록의 이 사건은 어느 탐색에도 속하지 않습니다.
damaged-no-pop = 이 기록에는 꺼낸 상태가 없습니다.

## Commands

command-watch =
    .gist = 아무 BFS 코드나 보기
    .does = 코드를 고친 뒤 다시 실행합니다. 처음에는 `quit`으로 나가서 `marbles watch solution.py input.txt`를 실행하세요. 거기서
        `step`과 `back`은 한 단계씩, `substep`은 한 줄씩 움직입니다. `list`는 코드를, `print`는 변수를 보여 줍니다. `why 2,3`은 그 상태를
        어떻게 넣었는지 알려 줍니다. `break 2,3`이나 `break line 15`를 걸면 `continue`가 거기서 멈춥니다.
command-print =
    .does = 지켜보는 코드의 변수나 배열을 보여 줍니다. `print dist[nx][ny]`처럼 한 칸만 볼 수도 있습니다.
command-notes =
    .gist = 그 코드의 이상한 점
    .does = 지켜본 실행에서 버그일 때가 많은 사실을, 그것이 보이는 단계와 함께 보여 줍니다.
command-moves =
    .does = 지켜본 탐색이 격자에서 한 이동을 그립니다. 빠진 방향이 드러납니다.
command-output =
    .does = 지켜보는 코드의 입력과 출력 전체를 보여 줍니다.

### On a page that a student is handed back. It names no flag: they may not have the product.

time-allowed = { "" }
one-marble-input = { "" }
fault-unasked-path = <bad>불필요한 출력이 있습니다.</bad>
    .advice = 횟수 뒤에 경로도 출력하는데, { $problem }번 문제는 경로를 묻지 않습니다.
other-problem = { $problem }번 문제로 보면 답이 모두 맞지만, 채점한 문제는 그 문제가 아닙니다.

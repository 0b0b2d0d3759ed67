### The picture of any program's search. Beside the code there is room for 36 columns.

figure-done = 처리함
figure-taken = 지금 꺼냄
figure-waiting = 대기
figure-empty = <faint>비어 있음</faint>
# In place of the middle of a queue, or of the end of a list.
figure-more = <faint>..{ $count }개 더..</faint>

figure-part = <faint>{ $size } 중 { $rows }행, { $columns }열.</faint>
figure-layers = <faint>{ $count }개 층 중 { $shown }개.</faint>

figure-under-numbers = <faint>수 아래는</faint> <b>{ $table }</b> <faint>값입니다.</faint>
figure-jumps-left-out = <faint>이동 { $count }개는 생략했습니다.</faint>

figure-under-nodes = <faint>정점 아래는</faint> <b>{ $table }</b> <faint>값입니다.</faint>
figure-by-nodes = <faint>정점은 이름=</faint><b>{ $table }</b><faint>입니다.</faint>
figure-strokes = <faint>실선은 지나간 간선, 점선은 지나가지 않은 간선입니다.</faint>
figure-levels = <faint>*마다 새 깊이가 시작됩니다.</faint>
figure-nodes-left-out = <faint>정점 { $count }개는 생략했습니다.</faint>
figure-leads-to = <b>{ $node }</b>의 이웃:
figure-leads-nowhere = <b>{ $node }</b>에서 나가는 간선은 없습니다.
figure-edges = <faint>간선:</faint>
figure-other-edges = <faint>그 밖의 간선:</faint>

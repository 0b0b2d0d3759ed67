### The search as pictures: `map`, `visited grid` and `queue boards`.

key-done = done
key-taken = taken now
key-waiting = in the queue
key-new = new
key-seen-again = seen again

## map

map = <b>The search at pop { $pop }</b>, by depth: { states }, { $waiting } in the queue.
# Over the first column, which has room for 7.
map-depth-0 = depth <b>0</b>
map-seen = seen: { $id }
map-correct = <good>correct</good>
map-correct-won = <good>correct:</good> won at pop { $pop }
map-correct-ended = <good>correct:</good> ended at pop { $pop }
map-mistaken = <bad>with the mistake</bad>
bars-depth = depth
bars-done = done
bars-waiting = queue

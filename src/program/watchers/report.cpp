// Decides which of the events of watch.hpp are wanted, and writes them.
#include "watch.hpp"

#include <limits.h>
#include <signal.h>

#pragma GCC optimize("O0")

#include "json.hpp"

namespace marbles_watch {

constexpr int MOST_PLACES = 1 << 16, MOST_SETS_BETWEEN_SEARCHES = 1000, STEPS_TO_A_FLUSH = 4096, TABLES = 1021;
constexpr Size BYTES_TO_A_FLUSH = 1 << 16, LONGEST_VARIABLE = 80, LONGEST_TEXT_VARIABLE = 40;

struct Variable {
    const char *name;
    char json[LONGEST_VARIABLE + 1];
};

struct Place {
    const char *name;
    int line, column;
    bool is_named, is_a_search;
    long long events, turns;
    // Of a function or a loop: how many are running, and its variables as they were last reported.
    int running, variables;
    Variable *shown;
    // Of an assignment: what is kept until it is over, and after how many searches `events` was last cleared.
    char *keys;
    const void *item;
    Writer write;
    long long searches;
    // Of a table.
    Size container;
};

namespace {

// The program may report before `main`, so nothing here waits for a constructor.
Place *places[MOST_PLACES];
FILE *file;
bool has_details;
long long most_of_a_place, lines_left, events_left, bytes_left, steps_left, searches;
int open_searches;
Scope *innermost;
// The function whose variables are known to be as reported.
const Scope *up_to_date;
// How much of the buffer is whole events.
Size complete;
// A hash of each table's contents as last reported. Any other event of the table clears it.
Size hashes[TABLES];
// Whether the next tables have been changed whole within a search, and how many bytes are left for such tables.
bool is_remade;
long long room_for_remade = 4 << 20;

const char *setting(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

long long limit(const char *name) { return *setting(name) ? atoll(setting(name)) : LLONG_MAX; }

bool lists(const char *list, const char *name) {
    char spaced[256];
    snprintf(spaced, sizeof spaced, " %s ", name);
    return strstr(setting(list), spaced);
}

void flush() {
    if (file && complete) fwrite(buffer, 1, complete, file), fflush(file);
    used = complete = 0;
}

void begin(const char *kind, const char *name, int line, int column, Size container) {
    raw("[\""), raw(kind), raw("\","), quoted(name, strlen(name), true);
    raw(","), number(line), raw(","), number(column), raw(","), number(container), raw(",");
}

void end(const char *rest) {
    raw(rest), raw("]\n");
    events_left--;
    bytes_left -= used - complete;
    complete = used;
    if (complete > BYTES_TO_A_FLUSH) flush();
}

void report_values(const Scope &function) {
    if (!has_details || up_to_date == &function) return;
    up_to_date = &function;
    for (int slot = 0; slot < function.place.variables; slot++) {
        Variable &shown = function.place.shown[slot];
        const Variable &now = function.variables[slot];
        if (strcmp(shown.json, now.json) == 0) continue;
        if (used == complete) begin("values", function.place.name, 0, 0, 0), raw("0,[");
        raw("\""), raw(now.name ? now.name : shown.name), raw("\","), raw(*now.json ? now.json : "null"), raw(",");
        shown = now;
    }
    if (used > complete) close("]"), end("");
}

void report_the_end(const char *kind) {
    used = complete;
    if (innermost) report_values(innermost->function);
    begin(kind, innermost ? innermost->function.place.name : "", innermost ? innermost->function.line : 0, 0, 0);
    end("0,null");
    flush();
}

void stop_if(bool is_over) {
    if (is_over || events_left <= 0 || bytes_left <= 0) report_the_end("stop"), _Exit(0);
}

void step() {
    stop_if(--steps_left < 0);
    if (steps_left % STEPS_TO_A_FLUSH == 0) flush();
}

void crashed(int cause) {
    signal(cause, SIG_DFL);
    report_the_end("crash");
    raise(cause);
}

void start() {
    file = fopen(setting("MARBLES_EVENTS"), "ab");
    has_details = setting("MARBLES_SEARCHES")[strspn(setting("MARBLES_SEARCHES"), " ")];
    most_of_a_place = limit("MARBLES_MOST_OF_A_PLACE"), lines_left = limit("MARBLES_MOST_LINES");
    events_left = limit("MARBLES_MOST_EVENTS"), bytes_left = limit("MARBLES_MOST_BYTES");
    steps_left = limit("MARBLES_MOST_STEPS");
#ifdef _WIN32
    const int causes[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL};
    for (const int cause : causes) signal(cause, crashed);
#else
    // The program's own stack may be full.
    static char room[1 << 18];
    stack_t stack{};
    stack.ss_sp = room, stack.ss_size = sizeof room;
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = crashed, action.sa_flags = SA_ONSTACK;
    const int causes[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGBUS, SIGTRAP};
    for (const int cause : causes) sigaction(cause, &action, nullptr);
#endif
}

// `exit` runs no destructor of a local.
[[gnu::destructor]] void finish() {
    while (innermost) innermost->leave();
    flush();
}

bool is_wanted(Place &place) { return place.is_named && (has_details || place.events++ < most_of_a_place); }

bool wants_lines() { return open_searches > 0 && lines_left > 0; }

bool wants_a_set(Place &place) {
    if (place.searches != searches) place.searches = searches, place.events = 0;
    return has_details && (open_searches > 0 || place.events < MOST_SETS_BETWEEN_SEARCHES);
}

void begin_at(const Place &place, const char *kind, Size container) {
    stop_if(false);
    begin(kind, place.name, place.line, place.column, container);
}

template <class T> T *zeroed(Size count) { return static_cast<T *>(calloc(count, sizeof(T))); }

} // namespace

int edit() {
    constexpr long MOST_STEPS = 20000000;
    static const int chosen = atoi(setting("MARBLES_EDIT"));
    static long steps = 0;
    if (++steps > MOST_STEPS) _Exit(1);
    return chosen;
}

Place &placeAt(int number, const char *name, int line, int column) {
    Place *&place = places[number % MOST_PLACES];
    if (place) return *place;
    if (!file) start();
    place = zeroed<Place>(1);
    place->name = name, place->line = line, place->column = column;
    place->is_named = !*setting("MARBLES_NAMES") || lists("MARBLES_NAMES", name);
    place->is_a_search = lists("MARBLES_SEARCHES", name);
    return *place;
}

void report(Place &place, const char *kind, Id container, Size slot, const void *item, Writer write) {
    const bool is_of_any_container = open_searches > 0 && strstr("put front heap take", kind);
    if (!is_of_any_container && !is_wanted(place)) return;
    hashes[container.number % TABLES] = 0;
    begin_at(place, kind, container.number), number(slot), raw(","), write(item), end("");
}

void report_table(Place &place, Id container, const void *table, Writer write) {
    begin_at(place, "table", container.number), raw("[],");
    Size hash = container.number, at = used, &last = hashes[container.number % TABLES];
    if (is_remade && room_for_remade <= 0) raw("null");
    else write(table);
    if (is_remade) room_for_remade -= used - at + 1024;
    while (at < used) hash = hash * 1000003 + buffer[at++];
    if (hash == last && place.container == container.number) used = complete;
    else end("");
    last = hash, place.container = container.number;
}

void keep_key(Place &place, int depth, const void *key, Writer write) {
    if (!wants_a_set(place)) return;
    if (depth > 0 && place.keys) raw(place.keys), raw(",");
    write(key), append("", 1);
    free(place.keys);
    place.keys = strdup(buffer + complete);
    used = complete;
}

void keep_item(Place &place, const void *item, Writer write) { place.item = item, place.write = write; }

void report_set(Place &place, Id container) {
    if (!wants_a_set(place) || !place.keys) return;
    place.events++;
    hashes[container.number % TABLES] = 0;
    begin_at(place, "set", container.number), raw("["), raw(place.keys), raw("],");
    place.write ? place.write(place.item) : raw("null");
    end("");
}

void report_write(Place &place, Id container) {
    report(place, "write", container, Size(place.item), place.item, place.write);
}

Scope::Scope(Place &of_function, int count)
    : place(of_function), function(*this), outer(innermost), line(place.line),
      first_line(outer ? outer->function.line : 0) {
    step();
    stop_if(has_details && place.is_named && place.turns++ >= most_of_a_place);
    if (has_details && !place.shown) place.variables = count, place.shown = zeroed<Variable>(count + 1);
    if (has_details) variables = zeroed<Variable>(count + 1);
    innermost = this, up_to_date = nullptr;
}

Scope::Scope(Place &of_loop, Scope &within)
    : place(of_loop), function(within), outer(innermost), line(0), first_line(place.line) {
    function.line = place.line;
    is_reported = is_wanted(place);
    if (is_reported) begin_at(place, "enter", 0), end("0,null");
    innermost = this;
}

Scope::~Scope() { leave(); }

void Scope::leave() {
    const bool is_a_loop = &function != this;
    if (is_testing) function.tested(place.line, place.column, false);
    if (is_reported && is_a_loop) report_values(function);
    if (is_reported) begin(is_a_loop ? "leave" : "return", place.name, first_line, is_a_loop * place.column, 0);
    if (is_reported) end("0,null");
    if (place.is_a_search && --place.running == 0) open_searches--, searches++;
    innermost = outer;
    free(variables);
}

bool Scope::begin_call(int arguments) {
    is_reported = is_wanted(place);
    if (is_reported) begin("call", place.name, first_line, 0, 0), number(arguments), raw(",");
    return is_reported;
}

void Scope::end_call() { end(""); }

bool Scope::remakes() { return is_remade = open_searches > 0; }

bool Scope::opensSearch() {
    is_remade = false;
    if (is_reported && &function == this) report_values(function);
    if (!place.is_a_search) return false;
    if (place.running++ == 0) open_searches++;
    return place.running == 1 || &function != this;
}

bool Scope::note(int slot, const char *name, const void *value, Writer write) {
    if (!has_details) return true;
    write(value), append("", 1);
    const char *json = buffer + complete;
    const Size most = *json == '"' ? LONGEST_TEXT_VARIABLE + 2 : LONGEST_VARIABLE;
    variables[slot].name = name;
    strcpy(variables[slot].json, *json == 'n' || strlen(json) > most ? "" : json);
    used = complete, up_to_date = nullptr;
    return true;
}

void Scope::atLine(int at_line, int column) {
    line = at_line, part = "";
    if (!wants_lines()) return;
    lines_left--;
    stop_if(false), report_values(*this);
    begin("line", place.name, line, column, 0), end("0,null");
}

bool Scope::atPart(int at_line, const char *source) {
    line = at_line, part = source;
    return true;
}

void Scope::tested(int at_line, int column, bool outcome) {
    if (wants_lines()) begin("test", part, at_line, column, 0), end(outcome ? "0,true" : "0,false");
}

bool Scope::beforeTest() {
    function.atLine(place.line, place.column);
    return is_testing = true;
}

void Scope::beginTurn() {
    if (is_testing) function.tested(place.line, place.column, true);
    is_testing = false;
    step();
    if (!has_details || !place.is_named) return;
    stop_if(place.turns++ >= most_of_a_place), report_values(function);
    begin_at(place, "turn", 0), end("0,null");
}

} // namespace marbles_watch

// Included before the rewritten copy of a C++ program. README.md, beside this file, has the format of the events.
//
// Any further header could take a name that the program uses, such as `y1`. So the writing is in report.cpp.
#pragma once

#include <type_traits>

namespace marbles_watch {

struct Site {
    const char *name;
    int line;
    int column;
};

// In report.cpp. `begin` says whether the event is wanted.
bool begin(const char *kind, Site site, const void *container, const void *slot);
void text(const char *part);
void number(long long value);
void end();
extern int calling_line;
// Which of the edits in a copy is to run. Asking also counts a step, so that an endless loop is ended.
int edit();

constexpr int DEEPEST = 4;
constexpr int MOST_ITEMS[DEEPEST] = {12, 6, 2, 2};

// Of several overloads that compile, the one with the highest rank is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
using Best = Rank<7>;

template <class T> void describe(const T &value, int depth);

template <class... T> void fields(int depth, const T &...values) {
    text("[null");
    ((text(","), describe(values, depth + 1)), ...);
    text("]");
}

template <class Rows> void cell_of(char marble, const Rows &rows) {
    int row_number = 0;
    for (const auto &row : rows) {
        int column = 0;
        for (const char cell : row) {
            if (cell == marble) return fields(0, row_number, column);
            column++;
        }
        row_number++;
    }
    fields(0, -1, -1);
}

// `std::get` is found through its argument, if the name is known to be a template's.
template <int> void get();

template <int Index, int Count, class Tuple> void elements(const Tuple &tuple, int depth) {
    if constexpr (Index < Count) {
        text(",");
        describe(get<Index>(tuple), depth + 1);
        elements<Index + 1, Count>(tuple, depth);
    }
}

template <class T> auto first_of(const T &items) -> decltype(*items.begin());
template <class T, decltype(sizeof 0) N> const T &first_of(const T (&items)[N]);
template <class T> using Item = std::remove_cv_t<std::remove_reference_t<decltype(first_of(std::declval<T &>()))>>;

template <class T> auto shape(const T &value, int, Rank<7>) -> std::enable_if_t<std::is_integral_v<T>> {
    number(static_cast<long long>(value));
}

// The rewriting gives each struct this method.
template <class T> auto shape(const T &value, int depth, Rank<6>) -> decltype(value.marbles_fields(depth)) {
    value.marbles_fields(depth);
}

// A pointer within a struct may never have been set.
template <class T>
auto shape(const T &pointer, int depth, Rank<5>)
    -> std::enable_if_t<!std::is_array_v<T>, decltype(pointer->marbles_fields(depth))> {
    pointer && depth == 0 ? pointer->marbles_fields(depth) : text("null");
}

template <class T> auto shape(const T &pair, int depth, Rank<4>) -> decltype(void(pair.second)) {
    fields(depth, pair.first, pair.second);
}

template <class T> auto shape(const T &rows, int, Rank<3>) -> std::enable_if_t<std::is_same_v<Item<Item<T>>, char>> {
    text("[");
    cell_of('R', rows);
    text(",");
    cell_of('B', rows);
    text("]");
}

template <class T> auto shape(const T &items, int depth, Rank<2>) -> std::void_t<Item<T>> {
    int count = 0;
    for ([[maybe_unused]] const auto &item : items) {
        if (++count > MOST_ITEMS[depth]) return text("null");
    }
    text("[null");
    for (const auto &item : items) {
        text(",");
        describe(item, depth + 1);
    }
    text("]");
}

template <template <class...> class Tuple, class... T>
auto shape(const Tuple<T...> &tuple, int depth, Rank<1>) -> decltype(void(get<0>(tuple))) {
    text("[null");
    elements<0, sizeof...(T)>(tuple, depth);
    text("]");
}

template <class T> void shape(const T &, int, Rank<0>) { text("null"); }

template <class T> void describe(const T &value, int depth) {
    if (std::is_integral<T>::value || depth < DEEPEST) return shape(value, depth, Best{});
    text("null");
}

template <class T> void report(const char *kind, Site site, const void *container, const T &value) {
    if (begin(kind, site, container, __builtin_addressof(value))) {
        describe(value, 0);
        end();
    }
}

// The item at one end of a container. A priority queue does not show what was put last.
template <class Q> auto front(const char *kind, Site site, Q &q, Rank<2>) -> decltype(void(q.front())) {
    if (!q.empty()) report(kind, site, &q, q.front());
}
template <class Q> auto front(const char *kind, Site site, Q &q, Rank<1>) -> decltype(void(q.top())) {
    if (!q.empty()) report(kind, site, &q, q.top());
}
template <class Q> void front(const char *, Site, Q &, Rank<0>) {}

template <class Q> auto back(const char *kind, Site site, Q &q, Rank<3>) -> decltype(void(q.back())) {
    if (!q.empty()) report(kind, site, &q, q.back());
}
template <class Q, class = typename Q::value_compare> void back(const char *, Site, Q &, Rank<2>) {}
template <class Q> void back(const char *kind, Site site, Q &q, Rank<0>) { front(kind, site, q, Best{}); }

// A class of the program's own is watched from within.
template <class Q, class = void> constexpr bool IS_STANDARD = false;
template <class Q> constexpr bool IS_STANDARD<Q, std::void_t<typename Q::value_type>> = true;

template <class Q> void at_front(const char *kind, Site site, Q &q) {
    if constexpr (IS_STANDARD<Q>) front(kind, site, q, Best{});
}

template <class Q> void at_back(const char *kind, Site site, Q &q) {
    if constexpr (IS_STANDARD<Q>) back(kind, site, q, Best{});
}

template <class T> T &&read_item(Site site, T &&item) {
    report("read", site, nullptr, item);
    return static_cast<T &&>(item);
}

// Reports an item once the assignment to it, or to a part of it, is over.
template <class T> struct Written {
    Site site;
    T &&item;
    ~Written() { report("write", site, nullptr, item); }
};

template <class T> Written<T> write_item(Site site, T &&item) { return {site, static_cast<T &&>(item)}; }

template <class... T> void report_all(const char *kind, Site site, const T &...values) {
    if (begin(kind, site, nullptr, nullptr)) {
        text("[null");
        ((text(","), describe(values, 0)), ...);
        text("]");
        end();
    }
}

struct Call {
    Site site;
    template <class... T> explicit Call(Site function, const T &...arguments) : site{function.name, calling_line, 0} {
        report_all("call", site, arguments...);
    }
    ~Call() { report_all("return", site); }
};

// An array that is a parameter has become a pointer.
template <int N, class T> const T (&as_array(const T *items))[N] { return *reinterpret_cast<const T(*)[N]>(items); }

} // namespace marbles_watch

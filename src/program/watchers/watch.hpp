// Included before the rewritten copy of a C++ program. README.md, beside this file, has the format of the events.
//
// Any further header could take a name that the program uses, such as `y1`. So the writing is in report.cpp. What the
// copy calls has the names that it has in Java, and none that is likely to be a macro's.
#pragma once

#include <type_traits>

// To optimise all this would take longer than most programs run.
#pragma GCC push_options
#pragma GCC optimize("O0")

#include "describe.hpp"

namespace marbles_watch {

// Which of the edits in a copy is to run. Asking also counts a step, so that an endless loop is ended.
int edit();

struct Place;
Place &placeAt(int number, const char *name, int line, int column);

// Tells containers apart. An array is known by its address, as a pointer to it is. Its first item may be a container.
struct Id {
    Id(const volatile void *items) : number(reinterpret_cast<Size>(items)) {}
    template <class T, class = std::enable_if_t<std::is_class_v<T>>>
    Id(const T &object) : number(reinterpret_cast<Size>(__builtin_addressof(object)) + 1) {}
    Size number;
};

// Each of these writes nothing unless it is wanted.
void report(Place &place, const char *kind, Id container, Size slot, const void *item, Writer write);
void report_table(Place &place, Id container, const void *table, Writer write);
void keep_key(Place &place, int depth, const void *key, Writer write);
void keep_item(Place &place, const void *item, Writer write);
// Of the keys and the item that were kept.
void report_set(Place &place, Id container);
void report_write(Place &place, Id container);

template <class T> using Plain = std::remove_cv_t<std::remove_reference_t<T>>;
template <class T> using Growing = decltype(std::declval<T &>().clear());
template <class T> void *address(const T &value) { return (void *)__builtin_addressof(value); }

// A number is passed as a copy. Once its address is taken, one that was never set starts with another value.
template <class T, bool Is, class Result> using IfNumber = std::enable_if_t<std::is_arithmetic_v<T> == Is, Result>;

// A call of a function, or a run of a loop.
struct Scope {
    Scope(Place &of_function, int variables);
    Scope(Place &of_loop, Scope &within);
    ~Scope();
    bool opensSearch();
    static bool remakes();
    void atLine(int at_line, int column);
    bool atPart(int at_line, const char *source);
    void tested(int at_line, int column, bool outcome);
    bool beforeTest();
    void beginTurn();

    template <class... T> void calledWith(int arguments, const T &...values) {
        if (begin_call(arguments)) fields(-1, values...), end_call();
    }

    template <class T> IfNumber<T, false, bool> noteValue(int slot, const char *name, const T &value) {
        if constexpr (HAS<Text, T> || !HAS<Growing, T>) return note(slot, name, address(value), item_at<Plain<T>, 1>);
        else return true;
    }
    template <class T> IfNumber<T, true, bool> noteValue(int slot, const char *name, T value) {
        return note(slot, name, &value, item_at<T, 1>);
    }

    bool begin_call(int arguments);
    void end_call();
    bool note(int slot, const char *name, const void *value, Writer write);
    void leave();

    Place &place;
    Scope &function;
    Scope *outer;
    struct Variable *variables = nullptr;
    const char *part = "";
    int line, first_line;
    bool is_reported = false, is_testing = false;
};

template <class T> void showTable(Place &place, const T &table) {
    if constexpr (IS_A_TABLE<T>) report_table(place, table, address(table), contents_at<T>);
}

// An array whose size is not a constant has no type that a template can take.
template <class T, class... N> void showArray(Place &place, const T *first, N... sizes) {
    const struct Array { const T *first; Size sizes[sizeof...(N)]; } whole{first, {sizes...}};
    report_table(place, first, &whole, [](const void *it) {
        const Array &shown = *static_cast<const Array *>(it);
        array(shown.first, shown.sizes, sizeof...(N) - 1, std::is_same_v<T, char> ? nullptr : contents_at<T>);
    });
}

// An array that is a parameter has become a pointer.
template <int N, class T> const T (&as_array(const T *items))[N] { return *reinterpret_cast<const T(*)[N]>(items); }

template <class T> void report_item(Place &place, const char *kind, Id container, Size slot, const T &item) {
    report(place, kind, container, slot, address(item), item_at<T, 0>);
}

// A class of the program's own is watched from within.
template <class Q> using Standard = std::enable_if_t<!HAS<Fields, Q>, decltype(any<Q>().empty())>;
template <class Q> using Ends = decltype(any<Q>().front(), any<Q>().back());
template <class Q> using Top = decltype(any<Q>().top());
template <class Q> using Heap = std::void_t<Top<Q>, typename Q::value_compare>;
template <class Q> using Adapted = typename Q::container_type;

// Before an item is taken or read, and after one is added.
template <class Q> void at_an_end(Place &place, const char *kind, bool is_back, const Q &q) {
    if constexpr (HAS<Standard, Q> && (HAS<Ends, Q> || HAS<Top, Q>)) {
        const bool is_added = *kind == 'p' || *kind == 'f';
        if (q.empty() || (is_added && HAS<Heap, Q>)) return;
        const typename Q::value_type &item = [&]() -> decltype(auto) {
            if constexpr (HAS<Top, Q>) return q.top();
            else return is_back ? q.back() : q.front();
        }();
        report_item(place, kind, q, is_added ? q.size() - 1 : *kind == 'r' ? Size(address(item)) : 0, item);
    }
}

// A heap does not show what was added last, so this takes the item on its way in.
template <class Q> struct Funnel {
    Place &place;
    Q &heap;
    void push(typename Q::value_type item) {
        report_item(place, "heap", heap, heap.size(), item);
        heap.push(static_cast<decltype(item) &&>(item));
    }
    template <class... T> void emplace(T &&...parts) {
        typename Q::value_type item(static_cast<T &&>(parts)...);
        push(static_cast<decltype(item) &&>(item));
    }
};

template <class Q> decltype(auto) funnel_into(Place &place, Q &q) {
    if constexpr (HAS<Standard, Q> && HAS<Heap, Q>) return Funnel<Q>{place, q};
    else return q;
}

template <class Q> const auto &items_of(const Q &q) {
    if constexpr (HAS<Adapted, Q>) {
        struct Opened : Q { using Q::c; };
        return q.*&Opened::c;
    } else return q;
}

template <class Q> void madeWithItems(Place &place, const Q &q) {
    if constexpr (HAS<Standard, Q> && (HAS<Adapted, Q> || (HAS<Ends, Q> && HAS<Growing, Q> && !HAS<Text, Q>))) {
        Size held = 0;
        for (const auto &item : items_of(q)) report_item(place, HAS<Heap, Q> ? "heap" : "put", q, held++, item);
    }
}

template <class... T> void each_item(Place &place, Id container, const T &...parts) {
    const auto write = [&] { if constexpr (sizeof...(T) == 1) describe(parts..., 0); else fields(0, parts...); };
    report(place, "each", container, 0, &write, [](const void *it) { (*static_cast<decltype(&write)>(it))(); });
}

template <class T> T read_item(Place &place, Id container, T &&item) {
    report(place, "read", container, Size(address(item)), address(item), item_at<Plain<T>, 0>);
    return static_cast<T &&>(item);
}

template <class T> IfNumber<T, false, const T &> with_key(Place &place, int depth, const T &key) {
    return keep_key(place, depth, address(key), item_at<T, 0>), key;
}
template <class T> IfNumber<T, true, T> with_key(Place &place, int depth, T key) {
    return keep_key(place, depth, &key, item_at<T, 0>), key;
}

// Gives `{x, y}` its type.
template <class Table> const Key<Table> &as_key(const Key<Table> &key) { return key; }

template <int Depth, class T> T &&with_item(Place &place, T &&item) {
    keep_item(place, address(item), item_at<Plain<T>, Depth>);
    return static_cast<T &&>(item);
}

// Stands around an assignment whose value is used.
template <class T> T then_report(void (*event)(Place &, Id), Place &place, Id container, T &&value) {
    event(place, container);
    return static_cast<T &&>(value);
}

// Stands before an `insert`, with a comma between. Only that of a set or a map gives a pair, and so comes here.
struct Inserting {
    Inserting(Place &at, Id whole, int keys) : place(at), table(whole), depth(keys) {}
    template <template <class, class> class Pair, class At> Pair<At, bool> operator,(Pair<At, bool> &&result) {
        if constexpr (HAS<Entry, At>) {
            if (!result.second) return result;
            if constexpr (std::is_const_v<Entry<At>>) with_key(place, depth, *result.first), with_item<1>(place, IS_IN);
            else with_key(place, depth, result.first->first), with_item<1>(place, result.first->second);
            report_set(place, table);
        }
        return result;
    }
    template <class At> using Entry = std::remove_reference_t<typename At::reference>;
    static constexpr bool IS_IN = true;
    Place &place;
    Id table;
    int depth;
};

// Stands around the argument of an `erase`, which may be a key or an iterator.
template <class Q, class T> const T &erasing(Place &place, Id table, int depth, const Q &q, const T &which) {
    if constexpr (HAS<Standard, Q> && HAS<Key, Q>) {
        if constexpr (std::is_convertible_v<const T &, Key<Q>>) {
            if (q.count(which) != 1) return which;
            with_key<Key<Q>>(place, depth, which);
        } else if constexpr (HAS<Mapped, Q>) with_key(place, depth, which->first);
        else with_key(place, depth, *which);
        keep_item(place, nullptr, nullptr);
        report_set(place, table);
    }
    return which;
}

} // namespace marbles_watch

#pragma GCC pop_options

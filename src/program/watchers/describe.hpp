// Turns a value of any type into JSON: an item, or the contents of a table.
#pragma once

#include <type_traits>

namespace marbles_watch {

using Size = std::size_t;
using Writer = void (*)(const void *value);

// In json.hpp. Every part of a list is followed by a comma, and `close` takes the last one back.
void raw(const char *json);
void close(const char *brackets);
void number(long long value);
void fraction(double value);
void characters(const char *first, Size length, Size most);
// `sizes` are those of the array, of its item, of that one's item, and so on. Characters have no `write`.
void array(const void *first, const Size *sizes, int rank, Writer write);

// Writes a list's contents, in which the last item given stands for the rest.
struct Items {
    explicit Items(Size length);
    void add(const void *item, Writer write);
    ~Items();
    Size previous, next, kept;
};

constexpr int DEEPEST = 4;
constexpr int MOST_ITEMS[DEEPEST] = {12, 6, 2, 2};
constexpr int MOST_ROWS = 20;
constexpr Size LONGEST_TEXT = 200;

template <template <class> class Use, class T, class = void> constexpr bool HAS = false;
template <template <class> class Use, class T> constexpr bool HAS<Use, T, std::void_t<Use<T>>> = true;

template <class T> const T &any();
template <class T> auto first_of(const T &items) -> decltype(*items.begin());
template <class T, Size N> const T &first_of(const T (&items)[N]);
// `std::get` is found through its argument, if the name is known to be a template's.
template <int> void get();
template <template <class...> class Tuple, class... T> auto parts_of(const Tuple<T...> &) -> char (&)[sizeof...(T)];

template <class T> using Item = std::remove_cv_t<std::remove_reference_t<decltype(first_of(any<T>()))>>;
template <class T> using Data = decltype(any<T>().data() + any<T>().size());
template <class T> using Text = std::enable_if_t<std::is_same_v<Item<T>, char> && (std::is_array_v<T> || HAS<Data, T>)>;
template <class T> using Key = typename std::remove_reference_t<T>::key_type;
template <class T> using Mapped = decltype(std::declval<typename T::mapped_type>(), Item<T>::second);
template <class T> using Parts = decltype(get<0>(any<T>()), parts_of(any<T>()));
template <class T> using Variant = decltype(any<T>().valueless_by_exception());
template <class T> using Bits = decltype(any<T>().test(0), any<T>().to_ulong());
template <class T> using Bit = decltype(std::declval<T>().flip(), bool(any<T>()));
// The rewriting gives each struct this method.
template <class T> using Fields = decltype(any<T>().marbles_fields(0));
template <class T>
using Pointer = std::enable_if_t<!std::is_array_v<T>, decltype(any<T>()->marbles_fields(0), any<T>() != nullptr)>;

template <class T> void describe(const T &value, int depth);

template <class... T> void fields(int depth, const T &...values) {
    raw("[");
    ((describe(values, depth + 1), raw(",")), ...);
    close("]");
}

template <int Index, class T> void parts(const T &tuple, int depth) {
    raw(Index == 0 ? "[" : ",");
    describe(get<Index>(tuple), depth + 1);
    if constexpr (Index + 1 < sizeof(Parts<T>)) parts<Index + 1>(tuple, depth);
    else raw("]");
}

template <class T> void list(const T &items, int depth) {
    int room = HAS<Text, Item<T>> ? MOST_ROWS : MOST_ITEMS[depth];
    for ([[maybe_unused]] const auto &item : items) {
        if (--room < 0) return raw("null");
    }
    raw("[");
    for (const auto &item : items) describe(item, depth + 1), raw(",");
    close("]");
}

template <class T> void text(const T &value, Size most) {
    if constexpr (std::is_array_v<T>) characters(value, sizeof value, most);
    else characters(value.data(), value.size(), most);
}

template <class T> void describe(const T &value, int depth) {
    if constexpr (std::is_same_v<T, bool> || HAS<Bit, T>) raw(value ? "true" : "false");
    else if constexpr (std::is_same_v<T, char>) characters(&value, 1, 1);
    else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) number(static_cast<long long>(value));
    else if constexpr (std::is_floating_point_v<T>) fraction(value);
    else if constexpr (HAS<Text, T>) text(value, LONGEST_TEXT);
    else if (depth >= DEEPEST) raw("null");
    else if constexpr (HAS<Fields, T>) value.marbles_fields(depth);
    // A pointer within something else may never have been set.
    else if constexpr (HAS<Pointer, T>) depth == 0 && value != nullptr ? value->marbles_fields(depth) : raw("null");
    else if constexpr (HAS<Item, T>) list(value, depth);
    else if constexpr (HAS<Parts, T> && !HAS<Variant, T>) parts<0>(value, depth);
    else raw("null");
}

template <class T, int Depth> void item_at(const void *value) {
    if constexpr (std::is_function_v<T>) raw("null");
    else describe(*static_cast<const T *>(value), Depth);
}

template <class T> constexpr bool IS_A_TABLE = (HAS<Item, T> || HAS<Bits, T>) && !HAS<Fields, T>;

template <class T> void contents_at(const void *address) {
    const T &table = *static_cast<const T *>(address);
    if constexpr (!IS_A_TABLE<T>) {
        describe(table, 1);
    } else if constexpr (HAS<Text, T>) {
        text(table, ~Size{});
    } else if constexpr (HAS<Mapped, T>) {
        raw("{\"entries\":[");
        for (const auto &[key, value] : table) {
            raw("["), describe(key, 0), raw(","), contents_at<typename T::mapped_type>(&value), raw("],");
        }
        close("]}");
    } else if constexpr (HAS<Key, T>) {
        raw("{\"members\":[");
        for (const auto &member : table) describe(member, 0), raw(",");
        close("]}");
    } else if constexpr (std::is_array_v<T>) {
        const Size sizes[] = {sizeof table, sizeof table[0]};
        array(table, sizes, 1, contents_at<Item<T>>);
    } else if constexpr (HAS<Data, T>) {
        const Size sizes[] = {table.size() * sizeof(Item<T>), sizeof(Item<T>)};
        array(table.data(), sizes, 1, contents_at<Item<T>>);
    } else if constexpr (HAS<Bits, T>) {
        Items items(table.size());
        for (Size at = 0; at < table.size(); at++) items.add(&static_cast<const bool &>(table[at]), contents_at<bool>);
    } else {
        Size length = 0;
        for ([[maybe_unused]] const auto &item : table) length++;
        Items items(length);
        for (const Item<T> &item : table) items.add(&item, contents_at<Item<T>>);
    }
}

} // namespace marbles_watch

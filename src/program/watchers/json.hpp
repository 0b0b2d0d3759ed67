// The buffer in which events are put together. Only report.cpp includes this: one file compiles sooner than two.
#pragma once

#include "describe.hpp"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace marbles_watch {

char *buffer = nullptr;
Size used = 0;

void append(const char *bytes, Size length) {
    static Size room = 0;
    if (used + length > room) {
        room = 2 * (used + length);
        char *larger = static_cast<char *>(realloc(buffer, room));
        if (!larger) abort();
        buffer = larger;
    }
    memcpy(buffer + used, bytes, length);
    used += length;
}

void raw(const char *json) { append(json, strlen(json)); }

void close(const char *brackets) {
    if (buffer[used - 1] == ',') used--;
    raw(brackets);
}

// Most of what is written is numbers, and `printf` takes several times as long.
void number(long long value) {
    char digits[24], *const end = digits + sizeof digits, *first = end;
    unsigned long long rest = value < 0 ? 0ULL - value : value;
    do *--first = static_cast<char>('0' + rest % 10);
    while (rest /= 10);
    if (value < 0) *--first = '-';
    append(first, end - first);
}

void fraction(double value) {
    char json[32];
    append(json, snprintf(json, sizeof json, "\"%g\"", value));
}

// Unless the text is known to be UTF-8, each byte stands for one character.
void quoted(const char *first, Size length, bool is_utf8) {
    raw("\"");
    for (const char *at = first; at < first + length; at++) {
        const unsigned char byte = *at;
        char escape[8];
        if (byte >= ' ' && byte != '"' && byte != '\\' && (byte <= '~' || is_utf8)) append(at, 1);
        else append(escape, snprintf(escape, sizeof escape, "\\u%04x", byte));
    }
    raw("\"");
}

void characters(const char *first, Size length, Size most) {
    while (length > 0 && !first[length - 1]) length--;
    length <= most ? quoted(first, length, false) : raw("null");
}

Items::Items(Size length) {
    raw("{\"length\":"), number(length), raw(",\"items\":[");
    previous = next = kept = used;
}

void Items::add(const void *item, Writer write) {
    if (write) write(item);
    raw(",");
    if (used - next != next - previous || memcmp(buffer + previous, buffer + next, used - next) != 0) kept = used;
    previous = next;
    next = used;
}

Items::~Items() {
    used = kept;
    close("]}");
}

void array(const void *first, const Size *sizes, int rank, Writer write) {
    const char *bytes = static_cast<const char *>(first);
    if (rank == 1 && !write) return characters(bytes, sizes[0], sizes[0]);
    const Size size = sizes[1];
    Size length = size ? sizes[0] / size : 0;
    Items items(length);
    // Most of a large array is never used. A stretch that equals itself shifted by one item is all the same.
    for (Size jump = length / 2; jump > 0;) {
        const char *stretch = jump < length ? bytes + (length - jump) * size : nullptr;
        if (stretch && memcmp(stretch - size, stretch, jump * size) == 0) length -= jump;
        else jump /= 2;
    }
    for (Size at = 0; at < length; at++) {
        if (rank > 1) array(bytes + at * size, sizes + 1, rank - 1, write);
        items.add(bytes + at * size, rank > 1 ? nullptr : write);
    }
}

} // namespace marbles_watch

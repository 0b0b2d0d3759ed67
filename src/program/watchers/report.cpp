// Writes the events of watch.hpp.
#include "watch.hpp"

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace marbles_watch {

int calling_line = 0;

namespace {

constexpr int MOST_NAMES = 256;

struct Count {
    const char *name;
    bool is_wanted;
    long events;
};

// The program may report before `main`, so nothing here waits for a constructor.
Count counts[MOST_NAMES];
long total = 0;
long most = 0;
long most_of_a_name = 0;
std::FILE *events = nullptr;

const char *setting(const char *name) {
    const char *value = std::getenv(name);
    return value ? value : "";
}

// Each name in the list has a space on both sides.
bool is_wanted(const char *name) {
    const char *names = setting("MARBLES_NAMES");
    char spaced[256];
    std::snprintf(spaced, sizeof spaced, " %s ", name);
    return !*names || std::strstr(names, spaced);
}

Count &count_of(const char *name) {
    int at = 0;
    while (at + 1 < MOST_NAMES && counts[at].name && std::strcmp(counts[at].name, name) != 0) at++;
    if (!counts[at].name) counts[at] = {name, is_wanted(name), 0};
    return counts[at];
}

unsigned long long address(const void *pointer) { return reinterpret_cast<std::uintptr_t>(pointer); }

} // namespace

bool begin(const char *kind, Site site, const void *container, const void *slot) {
    if (!events) {
        events = std::fopen(setting("MARBLES_EVENTS"), "a");
        most = std::atol(setting("MARBLES_MOST"));
        most_of_a_name = std::atol(setting("MARBLES_MOST_OF_A_NAME"));
    }
    Count &count = count_of(site.name);
    if (!events || !count.is_wanted) return false;
    if (++total > most) std::_Exit(0);
    if (++count.events > most_of_a_name) return false;
    std::fprintf(events, "[\"%s\",\"%s\",%d,%d,%llu,%llu,", kind, site.name, site.line, site.column, address(container),
                 address(slot));
    return true;
}

int edit() {
    constexpr long MOST_STEPS = 20000000;
    static const int chosen = std::atoi(setting("MARBLES_EDIT"));
    static long steps = 0;
    if (++steps > MOST_STEPS) std::_Exit(1);
    return chosen;
}

void text(const char *part) { std::fputs(part, events); }

void number(long long value) { std::fprintf(events, "%lld", value); }

// The program may crash or be ended at any time.
void end() {
    text("]\n");
    std::fflush(events);
}

} // namespace marbles_watch

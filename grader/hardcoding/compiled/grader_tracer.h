/* What inside/tracer.py does, for C and C++. It includes nothing, so that no name clashes.

   open() && see()... && then() && see()... && close() notes a site, its key and its value in the
   file $GRADER_NOTES. It is false if $GRADER_OFF holds that site and key. */
#ifndef GRADER_TRACER
#define GRADER_TRACER
#define GRADER_SITES 512
#define GRADER_KEYS 40

char *grader_getenv(const char *) __asm__("getenv");
void *grader_fopen(const char *, const char *) __asm__("fopen");
int grader_fputs(const char *, void *) __asm__("fputs");
int grader_fclose(void *) __asm__("fclose");

static char grader_line[4096];
static unsigned grader_length, grader_site, grader_is_off;
static unsigned grader_counts[GRADER_SITES], grader_noted[GRADER_SITES][GRADER_KEYS];

static int grader_add(const char *format, ...) {
    __builtin_va_list rest;
    __builtin_va_start(rest, format);
    if (grader_length < 3000)
        grader_length += __builtin_vsnprintf(grader_line + grader_length, 1000, format, rest);
    __builtin_va_end(rest);
    return 1;
}

static int grader_text(const char *text, unsigned most) {
    grader_add("b'");
    for (; text && *text && most--; text++) grader_add("\\x%02x", (unsigned char) *text);
    return grader_add("', ");
}

static int grader_item(int kind, ...) {
    __builtin_va_list rest;
    char letter;
    __builtin_va_start(rest, kind);
    if (kind == 's') grader_text(__builtin_va_arg(rest, const char *), 400);
    if (kind == 'c') letter = (char) __builtin_va_arg(rest, int), grader_text(&letter, 1);
    if (kind == 'i') grader_add("%d, ", __builtin_va_arg(rest, int));
    if (kind == 'u') grader_add("%u, ", __builtin_va_arg(rest, unsigned));
    if (kind == 'l') grader_add("%ld, ", __builtin_va_arg(rest, long));
    if (kind == 'f') grader_add("%.6g, ", __builtin_va_arg(rest, double));
    if (kind == 'd') grader_add("%.15g, ", __builtin_va_arg(rest, double));
    __builtin_va_end(rest);
    return 1;
}

static int grader_open(unsigned site, const char *written) {
    grader_length = 0, grader_site = site % GRADER_SITES;
    return grader_add("\n%u\t[%s", site, written);
}

static int grader_then(void) {
    const char *off = grader_getenv("GRADER_OFF");
    grader_add("]\t");
    grader_is_off = off && __builtin_strstr(off, grader_line);
    return grader_add("[");
}

static int grader_close(void) {
    unsigned hash = 0, at, *count = &grader_counts[grader_site];
    void *notes;
    grader_add("]\n");
    for (at = 0; grader_line[at]; at++) hash = hash * 16777619u + (unsigned char) grader_line[at];
    for (at = 0; at < *count && grader_noted[grader_site][at] != hash; at++) continue;
    if (at == *count && at < GRADER_KEYS) {
        grader_noted[grader_site][(*count)++] = hash;
        notes = grader_fopen(grader_getenv("GRADER_NOTES"), "a");
        if (notes) grader_fputs(grader_line, notes), grader_fclose(notes);
    }
    return !grader_is_off;
}

#define grader_same(label, value) ((label) == (value))
#define grader_other(label) (-123456789)
#define grader_absent(key) (__builtin_trap(), (key))

#ifndef __cplusplus
#define grader_see(x) grader_item(_Generic((x), char *: 's', const char *: 's', char: 'c', \
    short: 'i', int: 'i', unsigned: 'u', long: 'l', long long: 'l', unsigned long: 'l', \
    unsigned long long: 'l', float: 'f', double: 'd', default: 0), (x))
#else
#define GRADER_PLAIN(type, kind) static int grader_plain(type x) { return grader_item(kind, x); }
GRADER_PLAIN(const char *, 's') GRADER_PLAIN(char, 'c') GRADER_PLAIN(int, 'i')
GRADER_PLAIN(unsigned, 'u') GRADER_PLAIN(long, 'l') GRADER_PLAIN(long long, 'l')
GRADER_PLAIN(unsigned long, 'l') GRADER_PLAIN(unsigned long long, 'l')
GRADER_PLAIN(float, 'f') GRADER_PLAIN(double, 'd')

/* Of the overloads that fit a type, the one with the highest rank is taken. */
template <int GraderN> struct GraderRank : GraderRank<GraderN - 1> {};
template <> struct GraderRank<0> {};
template <class GraderT> int grader_see(const GraderT &);
template <class GraderT> int grader_as(const GraderT &, GraderRank<0>) { return 1; }
template <class GraderT>
auto grader_as(const GraderT &x, GraderRank<1>) -> decltype(x.begin(), 0) {
    for (const auto &one : x) grader_see(one);
    return 1;
}
template <class GraderT>
auto grader_as(const GraderT &x, GraderRank<2>) -> decltype(x.second, 0) {
    return grader_see(x.first) && grader_see(x.second);
}
template <class GraderT>
auto grader_as(const GraderT &x, GraderRank<3>) -> decltype(grader_plain(x.c_str())) {
    return grader_plain(x.c_str());
}
template <class GraderT>
auto grader_as(const GraderT &x, GraderRank<4>) -> decltype(grader_plain(x)) {
    return grader_plain(x);
}
template <class GraderT> int grader_see(const GraderT &x) { return grader_as(x, GraderRank<4>()); }
#endif
#endif

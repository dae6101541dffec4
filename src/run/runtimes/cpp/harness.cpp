// Linked with the program, and runs before any of it. For each case it starts a child that goes on into the program's
// own initialisers and `main`. The protocol is described in ../../wire.ts.
//
// A global variable of the program replaces the C function of the same name. So this file calls none with a name that
// a program might use, such as read, write, open, close, pipe, kill, wait or time.
#ifdef _WIN32
#define _WIN32_WINNT 0x0601
#endif
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// The descriptors that the harness and its children share. For a call, INPUT_FILE holds the arguments and REPORT_FILE the result.
enum { INPUT_FILE, OUTPUT_FILE, ERRORS_FILE, REQUESTS_PIPE = 10, REPLIES_PIPE, REPORT_FILE, LOG_FILE };

const int MOST_FRAMES = 48;

struct Ending {
  long long status, cpu;
};

static void tick(long long cpu, long long memory);
static void report_cause(const char* cause);
static void report_frame(uintptr_t address);

#ifdef _WIN32
#include "windows.hpp"
#else
#include "posix.hpp"
#endif

// Not on the stack, so that the program finds there the zeros that it would on the judge.
static char buffer[2 * KEPT_BYTES + 8];

static void send_all(int file, const char* bytes, long long count) {
  while (count > 0) {
    long long sent = send_some(file, bytes, count);
    if (sent <= 0) _exit(1);
    bytes += sent;
    count -= sent;
  }
}

static void receive_all(int file, char* bytes, long long count) {
  while (count > 0) {
    long long received = receive_some(file, bytes, count);
    if (received <= 0) _exit(1);
    bytes += received;
    count -= received;
  }
}

static long long receive_integer(int file) {
  long long value;
  receive_all(file, (char*)&value, 8);
  return value;
}

// Drops the bytes if `to` is negative.
static void copy_bytes(int from, int to, long long count) {
  for (long long part; count > 0; count -= part) {
    part = count < KEPT_BYTES ? count : KEPT_BYTES;
    receive_all(from, buffer, part);
    if (to >= 0) send_all(to, buffer, part);
  }
}

static long long size_of(int file) {
  struct stat status;
  return fstat(file, &status) ? 0 : status.st_size;
}

static void empty(int file) {
  if (size_of(file) && ftruncate(file, 0)) _exit(1);
  lseek(file, 0, SEEK_SET);
}

// Numbers go as doubles, which the oldest MinGW prints right.
static void send_header(const char* kind, double cpu, double a, double b, double text, double logged) {
  char line[160];
  send_all(REPLIES_PIPE, line, sprintf(line, "grid-dp %s %.0f %.0f %.0f %.0f %.0f\n", kind, cpu, a, b, text, logged));
}

static void tick(long long cpu, long long memory) {
  send_header("tick", cpu, memory, size_of(OUTPUT_FILE) + size_of(ERRORS_FILE), 0, 0);
}

// Appends the last `most` bytes of a file to the buffer, and returns the new length.
static long long append_end(int file, long long most, long long length) {
  long long size = size_of(file), count = size < most ? size : most;
  lseek(file, size - count, SEEK_SET);
  receive_all(file, buffer + length, count);
  return length + count;
}

static long long gather_output() {
  if (size_of(OUTPUT_FILE) <= 2 * KEPT_BYTES) return append_end(OUTPUT_FILE, 2 * KEPT_BYTES, 0);
  lseek(OUTPUT_FILE, 0, SEEK_SET);
  receive_all(OUTPUT_FILE, buffer, KEPT_BYTES);
  return append_end(OUTPUT_FILE, KEPT_BYTES, KEPT_BYTES + sprintf(buffer + KEPT_BYTES, "\n...\n"));
}

// The text of a crash is a line with its cause, a line with the addresses of its frames, and the end of ERRORS_FILE.
static bool reply_to(Ending ending) {
  long long length = append_end(REPORT_FILE, 2000, 0), logged = size_of(LOG_FILE);
  char* cause = (char*)memchr(buffer, '!', length);
  bool returned = !cause && ending.status == 0 && (length || !IS_CALL);
  if (returned) {
    if (!IS_CALL) length = gather_output();
  } else {
    if (cause) memmove(buffer, cause + 1, length -= cause + 1 - buffer);
    else length = sprintf(buffer, "exit %.0f\n", (double)ending.status);
    buffer[length++] = '\n';
    length = append_end(ERRORS_FILE, 1000, length);
  }
  send_header(returned ? "returned" : "crashed", ending.cpu, 0, 0, length, logged);
  send_all(REPLIES_PIPE, buffer, length);
  if (logged) lseek(LOG_FILE, 0, SEEK_SET);
  copy_bytes(LOG_FILE, REPLIES_PIPE, logged);
  return returned;
}

// Writes an address as it is in the executable's file. There may be little stack left, so this does without printf.
static void report_frame(uintptr_t address) {
  address -= load_offset;
  for (int at = 2 * sizeof address; at-- > 0; address >>= 4) buffer[at] = "0123456789abcdef"[address & 15];
  buffer[2 * sizeof address] = ' ';
  send_all(REPORT_FILE, buffer, 2 * sizeof address + 1);
}

static void report_cause(const char* cause) {
  send_all(REPORT_FILE, "!", 1);
  send_all(REPORT_FILE, cause, strlen(cause));
  send_all(REPORT_FILE, "\n", 1);
}

static void open_as(int descriptor) {
  sprintf(buffer, "file-%d-%d", (int)getpid(), descriptor);
  FILE* file = descriptor == OUTPUT_FILE && IS_CALL ? fopen(NULL_DEVICE, "wb") : open_temporary(buffer);
  if (!file || dup2(fileno(file), descriptor) < 0) _exit(1);
}

// Returns only in a child.
static void serve() {
  prepare_harness();
  dup2(INPUT_FILE, REQUESTS_PIPE);
  dup2(OUTPUT_FILE, REPLIES_PIPE);
  const int files[] = {INPUT_FILE, OUTPUT_FILE, ERRORS_FILE, REPORT_FILE, LOG_FILE};
  for (int file : files) open_as(file);
  send_header("ready", 0, 0, 0, 0, 0);
  for (;;) {
    bool well = true;
    for (long long left = receive_integer(REQUESTS_PIPE); left > 0; left--) {
      long long size = receive_integer(REQUESTS_PIPE);
      for (int file : files) empty(file);
      copy_bytes(REQUESTS_PIPE, well ? INPUT_FILE : -1, size);
      if (!well) continue;
      lseek(INPUT_FILE, 0, SEEK_SET);
      Ending ending;
      if (!run_child(&ending)) return;
      well = reply_to(ending);
    }
  }
}

// The lowest priority that a program may use, so it comes before the program's own initialisers.
__attribute__((constructor(101))) static void start() {
  if (!getenv("GRID_DP_CHILD")) serve();
  prepare_child();
  // Initialisers of the program could otherwise read the arguments as if they were its standard input.
  if (IS_CALL) {
    dup2(INPUT_FILE, REQUESTS_PIPE);
    dup2(OUTPUT_FILE, INPUT_FILE);
  }
}

// What call.hpp and support code use.

long long grid_dp_next() {
  static long long words[512];
  static int used, held;
  if (used == held) {
    held = receive_some(REQUESTS_PIPE, (char*)words, sizeof words) / 8;
    used = 0;
  }
  return words[used++];
}

void grid_dp_report(const char* result) {
  send_all(REPORT_FILE, result, strlen(result));
}

void grid_dp_log(const char* line) {
  static long long logged;
  if (logged > LOG_CAP) return;
  logged += strlen(line) + 1;
  send_all(LOG_FILE, line, strlen(line));
  send_all(LOG_FILE, "\n", 1);
}

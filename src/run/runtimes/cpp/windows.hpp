// The part of harness.cpp for Windows, with MinGW.
#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <process.h>
#include <windows.h>

#define NULL_DEVICE "NUL"

static uintptr_t load_offset;
static HANDLE job;

static long long send_some(int file, const char* bytes, long long count) {
  // Unlike _write, this needs almost no stack.
  DWORD sent = 0;
  WriteFile((HANDLE)_get_osfhandle(file), bytes, (DWORD)count, &sent, 0);
  return sent;
}

static long long receive_some(int file, char* bytes, long long count) {
  return _read(file, bytes, (unsigned)count);
}

static FILE* open_temporary(const char* name) {
  return fopen(name, "w+bTD");
}

static long long cpu_of(HANDLE process) {
  long long times[4] = {};
  FILETIME* parts = (FILETIME*)times;
  GetProcessTimes(process, parts, parts + 1, parts + 2, parts + 3);
  return (times[2] + times[3]) / 10;
}

// `address` is that of the faulting instruction, or 0.
static void report_crash(const char* cause, void* address) {
  static void* callers[MOST_FRAMES];
  report_cause(cause);
  report_frame((uintptr_t)address);
  int count = CaptureStackBackTrace(0, MOST_FRAMES, callers, 0);
  // A caller's address is that of the instruction after its call.
  for (int at = 0; at < count; at++) report_frame((uintptr_t)callers[at] - 1);
  _exit(1);
}

static LONG WINAPI on_fault(EXCEPTION_POINTERS* fault) {
  DWORD code = fault->ExceptionRecord->ExceptionCode;
  void* address = fault->ExceptionRecord->ExceptionAddress;
  if (code == EXCEPTION_STACK_OVERFLOW) report_crash("stack", address);
  if (code == EXCEPTION_ACCESS_VIOLATION) report_crash("memory", address);
  if (code == EXCEPTION_INT_DIVIDE_BY_ZERO || code == EXCEPTION_INT_OVERFLOW) report_crash("division", address);
  if (code == EXCEPTION_ILLEGAL_INSTRUCTION || code == EXCEPTION_BREAKPOINT) report_crash("trap", address);
  return EXCEPTION_CONTINUE_SEARCH;
}

static void prepare_harness() {
  _setmode(INPUT_FILE, _O_BINARY);
  _setmode(OUTPUT_FILE, _O_BINARY);
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  // The children end with the harness, however it ends.
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  job = CreateJobObjectA(0, 0);
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject(job, GetCurrentProcess());
  _putenv("GRID_DP_CHILD=1");
}

static void prepare_child() {
  load_offset = (uintptr_t)GetModuleHandleA(0) - IMAGE_BASE;
  // Room for the handler after a stack overflow.
  ULONG room = 1 << 17;
  SetThreadStackGuarantee(&room);
  AddVectoredExceptionHandler(1, on_fault);
  signal(SIGABRT, [](int) { report_crash("abort", 0); });
}

// Runs a child to its end.
static bool run_child(Ending* ending) {
  HANDLE child = (HANDLE)_spawnl(_P_NOWAIT, ".\\program.exe", "program", (char*)0);
  if (child == INVALID_HANDLE_VALUE) _exit(1);
  while (WaitForSingleObject(child, 50) == WAIT_TIMEOUT) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION used = {};
    QueryInformationJobObject(job, JobObjectExtendedLimitInformation, &used, sizeof used, 0);
    tick(cpu_of(child), used.PeakProcessMemoryUsed);
  }
  DWORD status;
  GetExitCodeProcess(child, &status);
  ending->status = status;
  ending->cpu = cpu_of(child);
  CloseHandle(child);
  return true;
}

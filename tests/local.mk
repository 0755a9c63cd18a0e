# UNIT_TESTS are cmocka programs. E2E_TESTS and REAL_TESTS are pytest files that drive the real
# binaries; the latter need outside data or real peers, and skip what is absent.
UNIT_TESTS =
E2E_TESTS =
REAL_TESTS =
BENCHMARKS =
BENCH_BINARIES =
FUZZERS =

check_PROGRAMS += $(UNIT_TESTS)
EXTRA_PROGRAMS += $(BENCH_BINARIES) $(FUZZERS)
TESTS = $(UNIT_TESTS) $(E2E_TESTS)
TEST_EXTENSIONS = .py
PY_LOG_COMPILER = $(PYTHON) -B -m pytest -q -rs -p no:cacheprovider
EXTRA_DIST += $(E2E_TESTS) $(REAL_TESTS) $(BENCHMARKS) tests/conftest.py tests/support/unit.h \
	tests/support/paths.py tests/bench/README tests/bench/harness.py

# A unit test needs no rules of its own: it is one C file, linked against whatever it uses.
LDADD = libclient.a libgame.a $(DAEMON_LINK) $(NCURSES_LIBS) $(CMOCKA_LIBS)

OUTSIDE_FILES = $(abs_top_srcdir)/../shared/data
TEST_VARIABLES = BUILD_DIR='$(abs_top_builddir)' SOURCE_DIR='$(abs_top_srcdir)' \
	OUTSIDE_FILES='$(OUTSIDE_FILES)' SANITIZERS='$(SANITIZERS)' \
	PYTHONPATH='$(abs_top_srcdir)/tests'
AM_TESTS_ENVIRONMENT = export $(TEST_VARIABLES);

check_DATA = test-tools
test-tools:
	@test -z '$(MISSING_FOR_TESTS)' || \
	  { echo 'The tests need$(MISSING_FOR_TESTS); install, then configure again.' >&2; exit 1; }

check-real: all test-tools
	cd $(srcdir) && $(TEST_VARIABLES) $(PY_LOG_COMPILER) $(REAL_TESTS)

bench: all $(BENCH_BINARIES) test-tools
	@for file in $(BENCHMARKS); do $(TEST_VARIABLES) $(PYTHON) -B $(srcdir)/$$file || exit; done

# Configure with CC=clang CFLAGS='-O1 -g -fsanitize=fuzzer-no-link' --enable-sanitizers.
FUZZ_SECONDS = 600
$(FUZZERS): LDFLAGS = -fsanitize=fuzzer
fuzz: $(FUZZERS)
	for fuzzer in $(FUZZERS); do $(MKDIR_P) $$fuzzer.corpus && \
	  $$fuzzer -max_total_time=$(FUZZ_SECONDS) $$fuzzer.corpus $(srcdir)/tests/fixtures || exit; \
	done

.PHONY: test-tools check-real bench fuzz

libgame_a_SOURCES += \
	src/game/plan/access.c \
	src/game/plan/avoid.c \
	src/game/plan/avoid.h \
	src/game/plan/begin.c \
	src/game/plan/bring.c \
	src/game/plan/choice_text.c \
	src/game/plan/deeds.c \
	src/game/plan/estimate.c \
	src/game/plan/expand.c \
	src/game/plan/explore.c \
	src/game/plan/explore.h \
	src/game/plan/home.c \
	src/game/plan/milestones.c \
	src/game/plan/milestones.h \
	src/game/plan/obstacle.c \
	src/game/plan/plan.c \
	src/game/plan/plan.h \
	src/game/plan/plan_text.c \
	src/game/plan/planner.h \
	src/game/plan/practise.c \
	src/game/plan/provisions.c \
	src/game/plan/provisions.h \
	src/game/plan/questions.c \
	src/game/plan/relief.c \
	src/game/plan/room.c \
	src/game/plan/sources.c \
	src/game/plan/stations.c \
	src/game/plan/survey.c \
	src/game/plan/trade.c \
	src/game/plan/winter.c \
	src/game/plan/winter.h

UNIT_TESTS += \
	tests/unit/plan/choice_test \
	tests/unit/plan/offers_test \
	tests/unit/plan/plan_test \
	tests/unit/plan/redundancy_test
EXTRA_DIST += tests/support/planning.h
BENCHMARKS += tests/bench/planning.py
BENCH_BINARIES += tests/bench/planning_bench

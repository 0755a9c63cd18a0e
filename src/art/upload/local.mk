libart_a_SOURCES += \
	src/art/upload/archive.c \
	src/art/upload/disk.c \
	src/art/upload/intake.h \
	src/art/upload/upload.c src/art/upload/upload.h

E2E_TESTS += tests/e2e/output_test.py

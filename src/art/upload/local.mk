libart_a_SOURCES += \
	src/art/upload/archive.c src/art/upload/archive_write.c \
	src/art/upload/disk.c \
	src/art/upload/expansion.c src/art/upload/expansion.h \
	src/art/upload/foreign.c \
	src/art/upload/intake.c src/art/upload/intake.h src/art/upload/libarchive.h \
	src/art/upload/seal.c \
	src/art/upload/upload.c src/art/upload/upload.h

E2E_TESTS += tests/e2e/output_test.py tests/e2e/upload_test.py tests/e2e/corrections_test.py
EXTRA_DIST += tests/fixtures/daemon/store-v1-corrected.tar tests/fixtures/daemon/store-history-1.tar
EXTRA_DIST += tests/fixtures/costly/gzipped-again.gz tests/fixtures/costly/wrong-crc.gz

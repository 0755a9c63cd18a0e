completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = contrib/completion/autotiled contrib/completion/hexworld

EXTRA_DIST += contrib/build-packages contrib/debian contrib/example contrib/install-needs \
	contrib/quickstart \
	contrib/rpm/hexworld.spec

E2E_TESTS += tests/e2e/completion_test.py

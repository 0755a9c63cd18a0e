// The OpenAPI document: data/openapi.json, with each endpoint's options added from its table.
#ifndef DAEMON_HTTP_OPENAPI_H
#define DAEMON_HTTP_OPENAPI_H

#include "daemon/http/routes.h"

// The caller owns the document.
json_t *openapi_document(const Routes *routes, Problem *problem);

#endif

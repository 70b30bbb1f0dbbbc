#pragma once

#include <memory>

#include "server/reach/site.hpp"

namespace gomoku::server::reach {

/// The site's gateway. NAT-PMP has no search, so a gateway that doesn't speak it is a silent router.
std::shared_ptr<Router> nat_pmp_router(const Site& site, Port inside_port);

}  // namespace gomoku::server::reach

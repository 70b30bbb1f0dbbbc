#pragma once

#include <memory>

#include "server/reach/site.hpp"

namespace gomoku::server::reach {

/// The site's gateway, if it answers a search for UPnP routers. This takes a second or two.
std::shared_ptr<Router> find_upnp_router(const Site& site, Port inside_port);

}  // namespace gomoku::server::reach

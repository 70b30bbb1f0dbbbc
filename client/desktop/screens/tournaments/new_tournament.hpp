#pragma once

#include "client/desktop/app.hpp"

namespace gomoku::client {

/// Goes to the form or, for a guest, says that organising needs an account.
void organise_tournament(App& app);

}  // namespace gomoku::client

#pragma once

#include <memory>

#include "server/core/export/personal_records.hpp"

namespace gomoku::server {

class Queries;

std::unique_ptr<PersonalRecords> make_personal_records(Queries& queries);

}  // namespace gomoku::server

#pragma once

#include <memory>

#include "server/core/export/personal_records.hpp"

namespace gomoku::server {

class Sql;

std::unique_ptr<PersonalRecords> make_personal_records(Sql& sql);

}  // namespace gomoku::server

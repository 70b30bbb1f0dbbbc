#pragma once

#include <gmock/gmock.h>

#include "libraries.hpp"

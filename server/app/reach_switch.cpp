#include "server/app/reach_switch.hpp"

namespace gomoku::server {

void ReachSwitch::set(Reach reach) {
    const std::lock_guard lock(mutex_);
    if (std::exchange(reach_, reach) == reach) return;
    status_ = {.state = reach == Reach::Internet ? ReachStatus::State::Asking : ReachStatus::State::Closed};
    on_change_();
    worker_.submit([this, reach, turn = ++turn_] {
        opener_.reset();
        if (reach == Reach::Internet)
            opener_ =
                std::make_unique<PortOpener>(host_, port_, std::bind_front(&ReachSwitch::report, this, turn));
    });
}

ReachStatus ReachSwitch::status() const {
    const std::lock_guard lock(mutex_);
    return status_;
}

void ReachSwitch::report(Turn turn, const ReachStatus& status) {
    const std::lock_guard lock(mutex_);
    if (turn != turn_) return;
    status_ = status;
    on_change_();
}

}  // namespace gomoku::server

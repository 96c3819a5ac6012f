#include "ui/forms/scrub.h"

#include "core/math/roundoff.h"

#include <QApplication>
#include <QMouseEvent>

namespace orrery {

namespace {

constexpr double pixelsPerStep = 5;

} // namespace

Scrub::Scrub(QWidget& handle, QWidget& field, Binding& binding, std::optional<int> component)
    : QObject(&handle), field_(field), binding_(binding), component_(component) {
    handle.setCursor(Qt::SizeHorCursor);
    handle.installEventFilter(this);
}

bool Scrub::eventFilter(QObject*, QEvent* event) {
    const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
    if (event->type() == QEvent::Hide) {
        end(true);
    } else if (keys_ && (event->type() == QEvent::WindowDeactivate || (mouse && mouse->isBeginEvent()))) {
        // The release may never come.
        end(false);
    } else if (mouse && mouse->isBeginEvent() && mouse->button() == Qt::LeftButton) {
        // What was being typed anywhere is finished first.
        if (QWidget* focus = QApplication::focusWidget()) {
            focus->clearFocus();
        }
        lastX_ = mouse->globalPosition().x();
        keys_.emplace([this](const QKeyEvent& key) {
            if (key.key() == Qt::Key_Escape) {
                end(false);
            }
        });
        binding_.setBusy(true);
        return true;
    } else if (mouse && keys_) {
        if (!mouse->isEndEvent()) {
            move(*mouse);
        } else if (mouse->button() == Qt::LeftButton) {
            if (!amount_) {
                field_.setFocus(Qt::TabFocusReason);
            }
            end(true);
        }
        return true;
    }
    return false;
}

void Scrub::move(const QMouseEvent& event) {
    const double pixels = event.globalPosition().x() - lastX_;
    if (!amount_ && std::abs(pixels) < 3) {
        return;
    }
    lastX_ += pixels;
    const double fineness = event.modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1;
    const double steps = steps_ + pixels / pixelsPerStep * fineness;
    const bool isWhole =
        event.modifiers().testFlag(Qt::ControlModifier) || binding_.description().type == ValueType::Integer;
    const double amount = (isWhole ? std::round(steps) : steps) * binding_.step();
    if (show(amount)) {
        steps_ = steps;
        amount_ = amount;
    } else {
        // At the end of its range, the value waits for the pointer to turn back.
        amount_ = amount_.value_or(0);
        show(*amount_);
    }
}

Outcome Scrub::show(double amount) {
    const auto add = [amount](double& number) {
        number = withoutRoundoff(number + amount, number, std::abs(number) + 100 * std::abs(amount));
    };
    return binding_.preview(Binding::Update([&](Value value) {
        const std::span<double> numbers = numbersIn(value);
        std::ranges::for_each(component_ ? numbers.subspan(*component_, 1) : numbers, add);
        return value;
    }));
}

void Scrub::end(bool keep) {
    if (keys_) {
        keep ? binding_.commit() : binding_.cancel();
        binding_.setBusy(false);
        steps_ = 0;
        amount_.reset();
        keys_.reset();
    }
}

} // namespace orrery

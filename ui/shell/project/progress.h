#pragma once

#include "core/result.h"

class QWidget;

namespace orrery {

/// A dialog, a menu, a drag or the work below is under way, so the scene must not change by itself.
bool isUserBusy();

/// Does the work in another thread. If that takes long, it shows how far it has come, and is false if the user
/// cancels. The work is then left to end by itself, so it must own all that it uses.
bool runWithProgress(QWidget& window, const QString& label, std::function<void(const Progress&)> work);

/// The same for work that cannot be given up, and so need own nothing.
void finishWithProgress(QWidget& window, const QString& label, const std::function<void()>& work);

/// Atomically, in that way.
Outcome writeWithProgress(QWidget& window, const QString& label, const QString& path, const QByteArray& bytes);

template <class T>
std::optional<T> resultWithProgress(QWidget& window, const QString& label, std::function<T(const Progress&)> work) {
    const auto result = std::make_shared<std::optional<T>>();
    const auto keep = [result, work = std::move(work)](const Progress& progress) { *result = work(progress); };
    return runWithProgress(window, label, keep) ? std::move(*result) : std::nullopt;
}

} // namespace orrery

#pragma once

#include <QString>

#include <tl/expected.hpp>

#include <functional>

namespace orrery {

/// A value, or a translated sentence that tells the user why there is none.
template <class T>
using Result = tl::expected<T, QString>;

using Outcome = Result<void>;

/// It hears what share of some work is done, and returns false to cancel it.
using Progress = std::function<bool(double share)>;
inline bool neverCancel(double) {
    return true;
}

inline tl::unexpected<QString> failure(QString reason) {
    return tl::make_unexpected(std::move(reason));
}

} // namespace orrery

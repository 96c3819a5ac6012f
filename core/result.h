#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace orrery {

/// A value, or a translated sentence that tells the user why there is none.
template <class T>
using Result = tl::expected<T, QString>;

using Outcome = Result<void>;

inline tl::unexpected<QString> failure(QString reason) {
    return tl::make_unexpected(std::move(reason));
}

} // namespace orrery

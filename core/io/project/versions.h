#pragma once

#include "core/io/common/project.h"

namespace orrery {

/// The oldest version of the format that holds a project, and what that means for the keys that it has kept unread.
struct SavedVersion {
    SavedVersion(const Scene& scene, const ViewState& view, const std::vector<LessonStep>& steps);

    int number = 1;
    /// Kept keys that this version would read. They are saved under other names, so that they still have no effect.
    QStringList renamedKeys;
};

/// The name under which this version saves a kept key.
std::string savedKey(const Record& record, const UnknownMember& kept, int version);

const Property* propertyNamed(const Schema& schema, std::string_view group, std::string_view key);

} // namespace orrery

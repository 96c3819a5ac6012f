#pragma once

#include "core/scene/property.h"

class QWidget;

namespace orrery {

/// Each filter is like "Pictures (*.png)". These return nothing if the user cancels.
QString chooseFileToOpen(QWidget& parent, const QString& title, const QStringList& filters, const QString& folder);
/// A name with none of the filters' extensions gets that of the chosen filter.
QString chooseFileToSave(QWidget& parent, const QString& title, const QStringList& filters,
                         const QString& suggestedPath);

QString chooseFileFor(const Property& property, QWidget& parent, const QString& folder);

} // namespace orrery

#pragma once

#include <QSet>
#include <QWidget>

namespace orrery {

/// A titled part of a panel that folds away. It is folded while `closedKeys`, which must outlive it, has its key.
QWidget* newSection(QSet<QString>& closedKeys, const QString& key, const QString& title, QWidget* body,
                    QWidget* beside = nullptr);

} // namespace orrery

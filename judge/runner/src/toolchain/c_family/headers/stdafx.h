/* Stands in for the header that Visual Studio adds to a project, and that is seldom handed in. */
#pragma once

#include <stdio.h>
#include <tchar.h>

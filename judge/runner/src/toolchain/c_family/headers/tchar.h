/* Text of either width, which here is always narrow. */
#pragma once

#define TCHAR char
#define _TCHAR char
#define _T(text) text
#define _TEXT(text) text
#define TEXT(text) text
#define _tprintf printf
#define _tscanf scanf
#define _tcslen strlen
#define _tcscmp strcmp
#define _tcscpy strcpy
#define _ttoi atoi

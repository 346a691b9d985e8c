#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <queue>
#include <algorithm>
using namespace std;

const int ROW_OF[] = {1,0,1,0,2,0,2,1,2};
const int COL_OF[] = {1,0,2,1,2,2,0,0,1};
const int STEP[4][2] = {{1,0},{-1,0},{0,1},{0,-1}};
const int TOTAL = 362880+5;
const int JC[] = {1,1,2,6,24,120,720,5040,40320}; // factorials
int shortest[TOTAL];

struct Grid {
	int cell[9];
	int space, walked, rest, rank;
	bool operator<(const Grid &rhs) const {
		if(walked+rest != rhs.walked+rhs.rest)
			return walked+rest > rhs.walked+rhs.rest;
		return walked < rhs.walked;
	}
};

int search(Grid first);
int manhattan(int *p);
int permRank(int *p);

int main() {
	Grid first;
	for(int n=0; n<9; n++) {
		scanf("%1d", &first.cell[n]);
		if(first.cell[n]==0)
			first.space=n;
	}
	first.walked=0;
	first.rest=manhattan(first.cell);
	first.rank=permRank(first.cell);
	printf("%d\n", search(first));
	return 0;
}

// best-first search
int search(Grid first) {
	memset(shortest, 0x3f, sizeof(shortest));
	priority_queue<Grid> open;
	shortest[first.rank]=0;
	open.push(first);
	while(!open.empty()) {
		Grid now=open.top(); open.pop();
		if(now.walked>shortest[now.rank])
			continue;
		if(now.rest==0)
			return now.walked;
		for(int d=0; d<4; d++) {
			int r=now.space/3+STEP[d][0];
			int c=now.space%3+STEP[d][1];
			if(r<0||c<0||r>=3||c>=3)
				continue;
			Grid son=now;
			son.space=r*3+c;
			swap(son.cell[now.space], son.cell[son.space]);
			son.walked++;
			son.rank=permRank(son.cell);
			if(son.walked<shortest[son.rank]) {
				shortest[son.rank]=son.walked;
				son.rest=manhattan(son.cell);
				open.push(son);
			}
		}
	}
	return -1;
}

int manhattan(int *p) {
	int len=0;
	for(int n=0; n<9; n++)
		if(p[n])
			len+=abs(n/3-ROW_OF[p[n]])+abs(n%3-COL_OF[p[n]]);
	return len;
}

// index of the permutation
int permRank(int *p) {
	int ret=0;
	for(int n=0; n<9; n++) {
		int smaller=0;
		for(int m=n+1; m<9; m++)
			if(p[m]<p[n])
				smaller++;
		ret+=smaller*JC[8-n];
	}
	return ret;
}

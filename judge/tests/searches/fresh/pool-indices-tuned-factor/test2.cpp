#include<iostream>
#include<vector>
#include<queue>
#include<map>
#include<cmath>
using namespace std;
#define K 3   //试了几个 3比较快

struct ZT
{
    vector<int> num;
    int fa;
    char fx;
    int G,F;
};
vector<ZT> pool;
map<vector<int>,int> minG;
struct cmp
{
    bool operator()(int a,int b){ return pool[a].F>pool[b].F; }
};
priority_queue<int,vector<int>,cmp> OPEN;

int juli(const vector<int>& v)
{
    int d=0;
    for(int i=0;i<9;i++)
    {
        if(v[i]==0) continue;
        d+=abs(v[i]/3-i/3)+abs(v[i]%3-i%3);
    }
    return d;
}
void add(vector<int> v,int fa,char c,int G)
{
    if(minG.count(v)&&minG[v]<=G) return;
    minG[v]=G;
    pool.push_back({v,fa,c,G,G+K*juli(v)});
    OPEN.push(pool.size()-1);
}
int main()
{
    string s;cin>>s;
    vector<int> v;
    for(char c:s) v.push_back(c-'0');
    add(v,-1,' ',0);
    while(!OPEN.empty())
    {
        int id=OPEN.top();OPEN.pop();
        if(pool[id].G>minG[pool[id].num]) continue;
        if(juli(pool[id].num)==0)
        {
            string ans="";
            for(;id>0;id=pool[id].fa) ans=pool[id].fx+ans;
            cout<<ans<<endl;
            break;
        }
        int z=0,G=pool[id].G+1;
        while(pool[id].num[z]) z++;
        if(z>2){v=pool[id].num;swap(v[z],v[z-3]);add(v,id,'u',G);}
        if(z<6){v=pool[id].num;swap(v[z],v[z+3]);add(v,id,'d',G);}
        if(z%3>0){v=pool[id].num;swap(v[z],v[z-1]);add(v,id,'l',G);}
        if(z%3<2){v=pool[id].num;swap(v[z],v[z+1]);add(v,id,'r',G);}
    }
    return 0;
}
